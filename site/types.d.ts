// The types that the site's modules share. Only tsc reads this.

type Language = 'en' | 'ja';

/** `origin` names the file of examples/ that this still is, so that a link need not carry it. */
interface ProjectFile { bytes: Uint8Array<ArrayBuffer>; origin?: string }

/** A program in the playground. `start` is the script that runs. */
interface Project { name: string; start: string; files: Map<string, ProjectFile> }

/** An example, or a step of the tutorial. Each file is by its path in the project, and its path below samples/. */
interface Sample {
  id: string;
  group: 'tutorial' | 'examples';
  name: string;
  about: string;
  start: string;
  /** The file that is shown first. */
  shown: string;
  files: Record<string, string>;
}

/** What the playground's page is built with. */
interface Catalog { samples: Sample[]; game: Game }

/** A saved project, without its files. */
interface Listing { id: string; name: string; start: string; revision: number; time: number }

/** Where a project is saved, and the files that are there. */
interface Slot { id: string; revision: number; files: Map<string, ProjectFile> }

type StageMessage
  = | { kind: 'ready' }
    | { kind: 'fetch'; url: string }
    | { kind: 'print'; lines: [text: string, isError: boolean][] }
    | { kind: 'ended'; error: string | null };
