import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Crop, Photo } from '../design/design.js';
import { msg } from '../../kit/language/index.js';
import { loadImage } from '../media/canvas.js';
import { areaOf, CENTRED } from '../media/pictures.js';
import { segmented, valueOf, type Choice } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';

export const fits = (): Choice<'crop' | 'fit'>[] => [
  { value: 'crop', label: msg('Crop to fill') },
  { value: 'fit', label: msg('Fit whole') },
];

const sliders = (): { name: keyof Crop; label: string; min: number; max: number }[] => [
  { name: 'zoom', label: msg('Zoom'), min: 1, max: 4 },
  { name: 'x', label: msg('Left or right'), min: 0, max: 1 },
  { name: 'y', label: msg('Up or down'), min: 0, max: 1 },
];

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

/** Chooses the square of a photo that its tile shows. */
export class CropForm extends LightElement {
  static override properties = {
    photo: { attribute: false },
    crop: { state: true },
    image: { state: true },
  };
  declare photo: Photo;
  declare onDone: (crop?: Crop) => void;
  declare private crop?: Crop;
  declare private image?: HTMLImageElement;
  #pointer?: PointerEvent;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('photo')) return;
    this.crop = this.photo.crop;
    void loadImage(this.photo.original).then((image) => (this.image = image));
  }

  #grab(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointer = event;
  }

  #drag(event: PointerEvent): void {
    const { crop, image } = this;
    const last = this.#pointer;
    if (!crop || !image || event.buttons !== 1 || last?.pointerId !== event.pointerId) return;
    const side = areaOf(image, crop).width;
    const scale = side / (event.currentTarget as Element).clientWidth;
    const moved = (from: number, pixels: number, room: number): number =>
      room > 0 ? clamp(from - (pixels * scale) / room) : from;
    this.crop = {
      zoom: crop.zoom,
      x: moved(crop.x, event.clientX - last.clientX, image.width - side),
      y: moved(crop.y, event.clientY - last.clientY, image.height - side),
    };
    this.#pointer = event;
  }

  #placement(): string {
    if (!this.crop || !this.image) return 'background-size: contain';
    const percent = (100 * this.image.width) / areaOf(this.image, this.crop).width;
    const { x, y } = this.crop;
    return `background-size: ${percent}%; background-position: ${x * 100}% ${y * 100}%`;
  }

  #sliders(crop: Crop): TemplateResult[] {
    return sliders().map(
      ({ name, label, min, max }) =>
        html`<label class="slider">
          ${label}
          <input
            type="range"
            min=${min}
            max=${max}
            step="0.02"
            .value=${String(crop[name])}
            @input=${(event: Event) => (this.crop = { ...crop, [name]: Number(valueOf(event)) })}
          />
        </label>`,
    );
  }

  #finish(): void {
    this.onDone(this.crop);
    this.closest('dialog')!.close();
  }

  protected override render(): TemplateResult {
    const { crop, photo } = this;
    const choose = (fit: string): unknown =>
      (this.crop = fit === 'crop' ? (photo.crop ?? CENTRED) : undefined);
    return html`${segmented(msg('This picture'), fits(), crop ? 'crop' : 'fit', choose)}
      <div
        class="window ${crop ? 'movable' : ''}"
        .style=${`background-image: url(${JSON.stringify(photo.original)})`}
        @pointerdown=${this.#grab}
        @pointermove=${this.#drag}
      >
        <div .style=${this.#placement()}></div>
      </div>
      ${crop ? this.#sliders(crop) : nothing}
      <button type="button" class="button primary" @click=${this.#finish}>${msg('Done')}</button>`;
  }
}

customElements.define('llk-crop-form', CropForm);
