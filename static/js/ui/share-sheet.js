/** Whether this is a phone or a tablet with a share sheet. Plain HTTP has none. */
export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * Offer something to the device's share sheet, if it has one. Call it straight from a tap.
 * @param {{title?: string, text?: string, url?: string}} message
 * @returns {Promise<boolean>} Whether it was sent.
 */
export async function sendBySheet(message) {
  if (!hasShareSheet()) return false;
  return navigator.share(message).then(
    () => true,
    () => false,
  );
}
