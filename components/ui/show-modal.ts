/** A `ref` for a `<dialog>`. Closing it before it is removed is what gives the focus back. */
export function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}
