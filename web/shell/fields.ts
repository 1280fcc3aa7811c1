/** A screen's main button waits for a refused field, or going on would drop what was typed there unseen. */
export function holdForRefusedFields(): void {
  const hold = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest(".button.primary") : null;
    const field = button?.closest("dialog, .view")?.querySelector<HTMLElement>("[aria-invalid]");
    if (!field) return;
    event.preventDefault();
    event.stopPropagation();
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    field.scrollIntoView({ block: "center" });
  };
  document.addEventListener("click", hold, { capture: true });
}
