import type { JSX } from "preact";

export function ContentPicture({ address }: { address: string | undefined }): JSX.Element | null {
  return address === undefined ? null : (
    <img
      key={address}
      class="content-picture"
      src={address}
      alt=""
      onError={({ currentTarget }) => currentTarget.hidden = true}
    />
  );
}
