import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { assetAddress, msg } from "../../../packs/mod.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";

type Props = Pick<Shell, "session" | "settings" | "input" | "dialogs" | "notices">;

/** A pack's video over the whole screen. Being a dialog, it holds the drive, in which no tick passes. */
export function VideoScreen({ session, settings, input, dialogs, notices }: Props): JSX.Element {
  const { live: { assets }, video: { value: file } } = session.peek()!;
  const dialog = useRef<HTMLDialogElement>(null);
  const video = useRef<HTMLVideoElement>(null);
  const close = (): void => void (dialogs.top === "video" && dialogs.close());
  const fail = (): void => {
    assets.warn(msg("The video {file} cannot be played, so it is left out", { file }));
    notices.show(t("A video cannot be played: F3 says which"));
    close();
  };
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  useLayoutEffect(() => {
    const element = video.current!;
    element.volume = settings.current.peek().volumes.master;
    // Until the player has touched the page, a browser plays it only in silence.
    element.muted = !navigator.userActivation.hasBeenActive;
    const ending = new AbortController();
    const { signal } = ending;
    // Safari plays from a server only if that gives parts of a file, which a plain one need not.
    fetch(assetAddress(assets.pack, file), { signal }).then((answer) => answer.blob()).then(
      (bytes) => {
        element.src = URL.createObjectURL(bytes);
        element.play().catch(({ name }) => element.controls = name === "NotAllowedError");
      },
      () => signal.aborted || fail(),
    );
    return () => {
      ending.abort();
      element.pause();
      URL.revokeObjectURL(element.src);
    };
  }, [file]);
  return (
    <dialog ref={dialog} class="video-screen" aria-label={t("Video")} onCancel={close}>
      <video
        ref={video}
        playsInline
        onEnded={close}
        onError={fail}
      />
      <button type="button" class="primary" autofocus onClick={close}>
        {t("Skip")} <kbd aria-hidden="true">{input.keyFor("pause")}</kbd>
      </button>
    </dialog>
  );
}
