/** An editor's text is saved as UTF-8, so its declaration must not say otherwise. */
export function asUtf8(text: string): string {
  return text.replace(/^(\s*<\?xml[^>]*?\bencoding\s*=\s*["'])(?!utf-8["'])[^"']*/i, "$1UTF-8");
}
