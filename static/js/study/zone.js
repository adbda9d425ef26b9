// Tells the server this browser's time zone, so that a day is the player's own.
const KEPT_SECONDS = 400 * 24 * 60 * 60;

export function reportZone() {
  const cookie = `pig_zone=1.${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isStored = () => document.cookie.split("; ").includes(cookie);
  if (isStored()) return;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no other way to set one.
  document.cookie = `${cookie}; path=/; max-age=${KEPT_SECONDS}; samesite=lax`;
  // With cookies blocked, the page would otherwise reload for ever.
  if (isStored() && document.querySelector("[data-dated]")) location.reload();
}
