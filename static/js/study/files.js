// An app on the home screen of iOS opens a download in a view with no way back. There, the file
// goes to the share sheet, which can save it.

export function startSharingFiles() {
  if (!navigator.standalone) return;
  addEventListener("click", (event) => {
    const link = event.target.closest("a[data-file]");
    if (!link) return;
    event.preventDefault();
    share(link.href).catch(({ name }) => name === "AbortError" || open(link.href));
  });
}

async function share(address) {
  const response = await fetch(address);
  const [, name] = response.headers.get("Content-Disposition").split("filename=");
  const contents = await response.blob();
  await navigator.share({ files: [new File([contents], name, { type: contents.type })] });
}
