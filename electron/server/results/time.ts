const pad = (value: number, digits = 2) => String(value).padStart(digits, '0');

export const iso = (wall: number) => new Date(wall).toISOString();

/** hh:mm:ss.mmm, which editing software and spreadsheets both read. */
export function duration(ms: number): string {
  const whole = Math.abs(Math.round(ms));
  const parts = [whole / 3_600_000, (whole / 60_000) % 60, (whole / 1000) % 60].map((part) =>
    pad(Math.floor(part)),
  );
  return `${ms < 0 ? '-' : ''}${parts.join(':')}.${pad(whole % 1000, 3)}`;
}

function local(time: number | string): string {
  const date = new Date(time);
  return iso(date.getTime() - date.getTimezoneOffset() * 60_000);
}

export const timeOfDay = (wall: number) => local(wall).slice(11, 23);

/** Spreadsheets read this as a date, and know nothing of time zones. */
export const localDateTime = (time: string) => local(time).slice(0, 19).replace('T', ' ');
