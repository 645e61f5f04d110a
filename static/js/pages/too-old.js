// Not a module, and in old syntax, so that it runs in the browsers that the other scripts fail in.
// Each feature came with about the oldest version that is supported of one browser.
{
  const isNewEnough =
    "HTMLDialogElement" in window &&
    "structuredClone" in window &&
    CSS.supports("mix-blend-mode", "plus-lighter") &&
    (!CSS.supports("-moz-appearance", "none") || CSS.supports("animation-composition", "add"));
  const notice = document.getElementById("too-old");
  if (notice) notice.hidden = isNewEnough;
}
