import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PHOTOS, type Crop, type Photo } from '../design/design.js';
import { samplePhotos } from '../design/samples.js';
import type { Editor, PickedFile } from '../editor.js';
import { counted, msg } from '../../kit/language/index.js';
import { messageOf } from '../media/file-error.js';
import { CENTRED, readPhoto, recrop } from '../media/pictures.js';
import { iconButton, problemList, segmented, valueOf } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';
import { mediaButton } from '../ui/media-button.js';
import { modal } from '../ui/modal.js';
import { fits } from './crop-form.js';

const FEW_PHOTOS = 4;

/** A browser gives up no pixels of a picture from another site. */
const canCrop = ({ original }: Photo): boolean => original.startsWith('data:');

function leftOut([{ name }, ...rest]: Pick<File, 'name'>[]): string {
  const count = rest.length + 1;
  return count === 1
    ? msg('A game holds {0} pictures, so “{1}” is left out.', [MAX_PHOTOS, name])
    : msg('A game holds {0} pictures. Left out: {1} files, from “{2}”.', [MAX_PHOTOS, count, name]);
}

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

  /** Each photo is stored as soon as it is read. Together they are one step to undo. */
  async #read(files: File[]): Promise<void> {
    const step = Symbol('photos');
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    let { photos } = this.editor.design;
    for (const [index, file] of files.entries()) {
      if (photos.length >= MAX_PHOTOS) {
        this.#complain(leftOut(files.slice(index)));
        break;
      }
      const [number, total] = [index + 1, files.length];
      this.progress = msg('Reading picture {0} of {1}…', [number, total]);
      try {
        photos = this.#append(await readPhoto(file), file.name, step);
      } catch (error) {
        this.#complain(messageOf(error));
      }
    }
    this.progress = undefined;
    removeEventListener('beforeunload', warn);
  }

  #addPicked(picked: PickedFile[]): void {
    const step = Symbol('photos');
    this.problems = [];
    for (const { src, alt = '' } of picked) {
      try {
        this.#append({ name: alt, src, original: src }, alt || src, step);
      } catch (error) {
        this.#complain(messageOf(error));
      }
    }
  }

  /** Returns all the photos. It throws if the game cannot take this one. */
  #append(photo: Photo, name: string, step: symbol): Photo[] {
    let photos: Photo[] = [];
    this.#change((before) => {
      // Twins would be tiles that look alike and do not match.
      if (before.some(({ original }) => original === photo.original)) {
        throw new Error(msg('“{0}” is in the game already.', [name]));
      }
      if (before.length >= MAX_PHOTOS) throw new Error(leftOut([{ name }]));
      return (photos = [...before, photo]);
    }, step);
    return photos;
  }

  #complain(problem: string): void {
    this.problems = [...(this.problems ?? []), problem];
  }

  #change(change: (photos: Photo[]) => Photo[], field?: string | symbol): void {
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
    this.editor.say(msg('Removed {0}. Undo brings it back.', [label]));
  }

  #card(photo: Photo, index: number): TemplateResult {
    const number = index + 1;
    const unnamed = msg('Picture {0}', [number]);
    const label = photo.name.trim() || unnamed;
    const rename = (event: Event): void =>
      this.#change(
        (photos) =>
          photos.map((each, at) => (at === index ? { ...each, name: valueOf(event) } : each)),
        `photo-${index}`,
      );
    return html`<li>
      <img src=${photo.src} alt="" draggable="false" />
      <div class="tools">
        ${canCrop(photo) ? iconButton('crop', msg('Crop {0}', [label]), () => (this.cropped = photo)) : nothing}
        ${iconButton('close', msg('Remove {0}', [label]), () => this.#remove(photo, label))}
      </div>
      <input
        dir="auto"
        maxlength="200"
        aria-label=${msg('Name of picture {0}', [number])}
        placeholder=${unnamed}
        .value=${photo.name}
        @input=${rename}
      />
    </li>`;
  }

  #ownPhotos(photos: Photo[]): TemplateResult {
    const count = photos.length;
    const used = new Set(photos.map(({ crop }) => (crop ? 'crop' : 'fit')));
    const fitAll = (fit: string): Promise<void> =>
      this.#recrop(photos, ({ crop }) => (fit === 'crop' ? (crop ?? CENTRED) : undefined));
    return html`<div class="heading">
        <p class="count">
          ${counted(count, msg('{0} picture', [count]), msg('{0} pictures', [count]))}
        </p>
        ${photos.every(canCrop) ? segmented(msg('All pictures'), fits(), used.size === 1 ? [...used][0] : undefined, fitAll) : nothing}
      </div>
      <ul class="photos">
        ${photos.map((photo, index) => this.#card(photo, index))}
      </ul>
      <p class="help">
        ${photos.length < FEW_PHOTOS ? msg('A game is more fun with six pictures or more.') : ''}
        ${msg('A name is shown when its pair is matched, and read out to players who cannot see it.')}
      </p>`;
  }

  #samples(): TemplateResult {
    return html`<div class="samples">
      <p class="help">${msg('These samples stand in until you add yours.')}</p>
      ${samplePhotos(this.editor.design).map(({ src, name }) => html`<img src=${src} alt=${name} />`)}
    </div>`;
  }

  #cropDialog(photo: Photo): TemplateResult {
    const onDone = (crop?: Crop): Promise<void> => this.#recrop([photo], () => crop);
    const form = html`<llk-crop-form .photo=${photo} .onDone=${onDone}></llk-crop-form>`;
    return modal(msg('Crop or fit'), form, () => (this.cropped = undefined));
  }

  protected override render(): TemplateResult {
    const { design, errors } = this.editor;
    return html`<div class="drop-zone">
        ${mediaButton(this.editor, 'picture', {
          label: msg('Add pictures'),
          isMultiple: true,
          isPrimary: true,
          take: this.editor.takeFiles,
          use: (picked) => this.#addPicked(picked),
        })}
        <p class="help" role="status">
          ${this.progress ?? msg('Or drop them here: up to {0}.', [MAX_PHOTOS])}
        </p>
      </div>
      ${problemList([...(this.problems ?? []), ...(errors.tiles ? [errors.tiles] : [])])}
      ${design.photos.length > 0 ? this.#ownPhotos(design.photos) : this.#samples()}
      ${this.cropped ? this.#cropDialog(this.cropped) : nothing}`;
  }
}

customElements.define('llk-photo-editor', PhotoEditor);
