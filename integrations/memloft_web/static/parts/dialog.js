import { button, changed, h } from "./dom.js";

/** A form that stays open, with what was typed, until `submit` has worked. It may return false. */
export function ask({ title, content, confirm, submit, done }) {
  const error = h("p.error", { role: "alert" });
  const cancel = button("button", "Cancel", () => dialog.close());
  const form = h("form", {}, h("h2", {}, title), content, error, h("p.actions", {}, cancel, confirm));
  const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // Not `disabled`, which would take the focus away.
    if (confirm.ariaDisabled) return;
    // Once it is on its way, it cannot be called back.
    confirm.ariaDisabled = "true";
    cancel.disabled = true;
    error.textContent = "";
    const worked = await submit().catch((failure) => {
      error.textContent = failure.message;
      return false;
    });
    confirm.ariaDisabled = null;
    cancel.disabled = false;
    if (worked === false) return;
    dialog.close();
    done?.();
    changed();
  });
  dialog.addEventListener("cancel", (event) => cancel.disabled && event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
}
