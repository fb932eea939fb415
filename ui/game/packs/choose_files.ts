export const ARCHIVES = ".zip,.7z,.rar";

type Wanted = Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>;

function choose(wanted: Wanted, take: (files: File[]) => void): void {
  const chooser = Object.assign(document.createElement("input"), { type: "file", ...wanted });
  chooser.onchange = () => take([...chooser.files ?? []]);
  chooser.click();
}

/** `take` is given every file under the folder. */
export function chooseFolder(take: (files: File[]) => void): void {
  choose({ webkitdirectory: true }, take);
}

export function chooseArchives(take: (files: File[]) => void): void {
  choose({ accept: ARCHIVES, multiple: true }, take);
}
