/** The MIDI outputs, with the chosen one kept in the list while it is unplugged. */
export function OutputOptions({
  none,
  outputs,
  chosen,
}: {
  none: string;
  outputs: string[];
  chosen: string | null;
}) {
  return (
    <>
      <option value="">{none}</option>
      {outputs.map((name) => (
        <option key={name}>{name}</option>
      ))}
      {chosen && !outputs.includes(chosen) && <option value={chosen}>{chosen} (not connected)</option>}
    </>
  );
}
