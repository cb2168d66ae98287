import { html, nothing, type TemplateResult } from 'lit';
import type { Crop, Photo } from '../design/design.js';
import { SAMPLE_PHOTOS } from '../design/samples.js';
import type { Editor } from '../editor.js';
import { FileError, messageOf } from '../media/file-error.js';
import { CENTRED, readPhoto, recrop } from '../media/pictures.js';
import { fileButton, iconButton, problemList, segmented, valueOf } from '../ui/controls.js';
import { counted } from '../ui/counted.js';
import { LightElement } from '../ui/light-element.js';
import { modal } from '../ui/modal.js';
import { FITS } from './crop-form.js';

const MAX_PHOTOS = 100;
const FEW_PHOTOS = 4;

const labelOf = ({ name }: Photo, index: number): string => name.trim() || `picture ${index + 1}`;

/** Takes, names, crops and removes the owner's photos. */
export class PhotoEditor extends LightElement {
  static override properties = {
    editor: { attribute: false },
    progress: { state: true },
    problems: { state: true },
    cropped: { state: true },
  };
  declare editor: Editor;
  declare private progress?: string;
  declare private problems?: string[];
  /** The photo whose crop is being chosen. */
  declare private cropped?: Photo;
  /** A second drop waits for the first: phone photos are large once decoded. */
  #queue = Promise.resolve();

  add(files: File[]): Promise<void> {
    this.problems = [];
    return (this.#queue = this.#queue.then(() => this.#read(files)));
  }

  async #read(files: File[]): Promise<void> {
    const added: Photo[] = [];
    for (const [index, file] of files.entries()) {
      const photos = [...this.editor.design.photos, ...added];
      if (photos.length >= MAX_PHOTOS) {
        const rest = counted(files.length - index, 'file');
        this.#complain(
          `A game holds ${MAX_PHOTOS} pictures. Left out: ${rest}, from “${file.name}”.`,
        );
        break;
      }
      this.progress = `Reading picture ${index + 1} of ${files.length}…`;
      try {
        const photo = await readPhoto(file);
        // Twins would be tiles that look alike and do not match.
        if (photos.some(({ original }) => original === photo.original)) {
          throw new FileError(file, 'is in the game already.');
        }
        added.push(photo);
      } catch (error) {
        this.#complain(messageOf(error));
      }
    }
    this.progress = undefined;
    if (added.length > 0) this.#change((photos) => [...photos, ...added]);
  }

  #complain(problem: string): void {
    this.problems = [...(this.problems ?? []), problem];
  }

  #change(change: (photos: Photo[]) => Photo[], field?: string): void {
    this.editor.edit(({ photos }) => ({ photos: change(photos) }), { field, screen: 'board' });
  }

  async #recrop(photos: Photo[], cropOf: (photo: Photo) => Crop | undefined): Promise<void> {
    const done = await Promise.all(photos.map((photo) => recrop(photo, cropOf(photo))));
    this.#change((all) =>
      all.map((photo) => {
        const { src, crop } = done.find(({ original }) => original === photo.original) ?? photo;
        return { ...photo, src, crop };
      }),
    );
  }

  #remove(photo: Photo, label: string): void {
    this.#change((photos) => photos.filter((other) => other !== photo));
    this.editor.say(`Removed ${label}. Undo brings it back.`);
  }

  #card(photo: Photo, index: number): TemplateResult {
    const label = labelOf(photo, index);
    const rename = (event: Event): void =>
      this.#change(
        (photos) => photos.with(index, { ...photos[index], name: valueOf(event) }),
        `photo-${index}`,
      );
    return html`<li>
      <img src=${photo.src} alt="" draggable="false" />
      <div class="tools">
        ${iconButton('crop', `Crop ${label}`, () => (this.cropped = photo))}
        ${iconButton('close', `Remove ${label}`, () => this.#remove(photo, label))}
      </div>
      <input
        dir="auto"
        maxlength="200"
        aria-label="Name of picture ${index + 1}"
        placeholder="Picture ${index + 1}"
        .value=${photo.name}
        @input=${rename}
      />
    </li>`;
  }

  #ownPhotos(photos: Photo[]): TemplateResult {
    const fits = new Set(photos.map(({ crop }) => (crop ? 'crop' : 'fit')));
    const fitAll = (fit: string): Promise<void> =>
      this.#recrop(photos, ({ crop }) => (fit === 'crop' ? (crop ?? CENTRED) : undefined));
    return html`<div class="heading">
        <p class="count">${counted(photos.length, 'picture')}</p>
        ${segmented('All pictures', FITS, fits.size === 1 ? [...fits][0] : undefined, fitAll)}
      </div>
      <ul class="photos">
        ${photos.map((photo, index) => this.#card(photo, index))}
      </ul>
      <p class="help">
        ${photos.length < FEW_PHOTOS ? 'A game is more fun with six pictures or more.' : ''} A name
        is shown when its pair is matched, and read out to players who cannot see it.
      </p>`;
  }

  #samples(): TemplateResult {
    return html`<div class="samples">
      <p class="help">These samples stand in until you add yours.</p>
      ${SAMPLE_PHOTOS.map(({ src, name }) => html`<img src=${src} alt=${name} />`)}
    </div>`;
  }

  #cropDialog(photo: Photo): TemplateResult {
    const onDone = (crop?: Crop): Promise<void> => this.#recrop([photo], () => crop);
    const form = html`<crop-form .photo=${photo} .onDone=${onDone}></crop-form>`;
    return modal('Crop or fit', form, () => (this.cropped = undefined));
  }

  protected override render(): TemplateResult {
    const { design, errors } = this.editor;
    return html`<div class="drop-zone">
        ${fileButton({
          label: 'Add pictures',
          icon: 'picture',
          accept: 'image/*',
          isMultiple: true,
          isPrimary: true,
          take: (files) => this.add(files),
        })}
        <p class="help" role="status">
          ${this.progress ?? `Or drop them here: up to ${MAX_PHOTOS}. They stay on your device.`}
        </p>
      </div>
      ${problemList([...(this.problems ?? []), ...(errors.tiles ? [errors.tiles] : [])])}
      ${design.photos.length > 0 ? this.#ownPhotos(design.photos) : this.#samples()}
      ${this.cropped ? this.#cropDialog(this.cropped) : nothing}`;
  }
}

customElements.define('photo-editor', PhotoEditor);
