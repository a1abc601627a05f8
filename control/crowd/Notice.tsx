export function Notice({ headline, detail }: { headline: string; detail?: string }) {
  return (
    <div class="told" role="status">
      <h2>{headline}</h2>
      {detail && <p>{detail}</p>}
    </div>
  );
}
