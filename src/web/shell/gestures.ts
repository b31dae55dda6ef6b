/**
 * For `touchmove` on a surface that is dragged across. Without it the browser starts an unseen fling,
 * and spends the next tap on stopping that. Two fingers still zoom.
 */
export function claimDrag(event: TouchEvent): void {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}
