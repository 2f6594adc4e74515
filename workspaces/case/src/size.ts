export const SIZE = /^([1-9]\d{0,5})(MiB|GiB)$/;

export function bytesOf(size: string): number {
  const [, amount, unit] = SIZE.exec(size) ?? [];
  if (!unit) throw new RangeError(`"${size}" is not a size, such as 200MiB or 1GiB`);
  return Number(amount) * 2 ** (unit === "GiB" ? 30 : 20);
}
