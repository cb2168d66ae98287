// The parts of WordPress's own scripts that the editor uses. They are globals on its page.
import type * as React from 'react';

type Component<Props> = React.ComponentType<React.PropsWithChildren<Props>>;

interface ControlProps<Value> {
  label: string;
  help?: string;
  onChange(value: Value): void;
}

interface TextProps extends ControlProps<string> {
  value: string;
  placeholder?: string;
  onPaste?: React.ClipboardEventHandler;
}

interface ButtonProps {
  variant?: 'primary' | 'secondary' | 'tertiary' | 'link';
  onClick(): void;
}

/** A file in the media library, as the REST API gives it. */
export interface Attachment {
  id: number;
  alt_text: string;
  source_url: string;
  media_details: { sizes?: Record<string, { source_url: string } | undefined> };
}

/** The same, as the media dialog gives it. */
export interface ChosenMedia {
  id: number;
  title: string;
  alt?: string;
  url: string;
  sizes?: Record<string, { url: string } | undefined>;
}

interface MediaDialog {
  on(event: 'select', listener: () => void): void;
  open(): void;
  state(): { get(name: 'selection'): { toJSON(): ChosenMedia[] } };
}

export interface BlockAttributes {
  /** As stored-text.ts writes them. */
  settings: Record<string, unknown>;
  pictures: number[];
  /** The table that `settings.tiles` was made from, as stored JSON. It has the rows left out too. */
  list: string;
}

export interface EditProps {
  attributes: BlockAttributes;
  clientId: string;
  setAttributes(changes: Partial<BlockAttributes>): void;
}

interface Select {
  (store: 'core'): {
    getEntityRecords(kind: string, name: string, query: object): Attachment[] | null;
  };
  (store: 'core/block-editor'): { getBlockAttributes(clientId: string): BlockAttributes };
}

interface WordPress {
  element: typeof React;
  blocks: {
    registerBlockType(name: string, type: { edit: React.FC<EditProps>; save(): null }): void;
  };
  blockEditor: {
    InspectorControls: Component<object>;
    MediaUploadCheck: Component<object>;
    MediaUpload: Component<{
      title: string;
      allowedTypes: string[];
      multiple: 'add';
      value: number[];
      onSelect(media: ChosenMedia[]): void;
      render(dialog: { open(): void }): React.ReactNode;
    }>;
    PanelColorSettings: Component<{
      title: string;
      colorSettings: (ControlProps<string | undefined> & { value?: string; clearable: boolean })[];
      disableCustomColors: boolean;
      __experimentalIsRenderedInSidebar: boolean;
    }>;
    useBlockProps(): React.HTMLAttributes<HTMLElement>;
  };
  components: {
    Button: Component<ButtonProps>;
    CheckboxControl: Component<ControlProps<boolean> & { checked: boolean }>;
    Modal: Component<{
      title: string;
      className: string;
      shouldCloseOnClickOutside: boolean;
      onRequestClose(): void;
    }>;
    Notice: Component<{ status: 'error' | 'warning'; isDismissible: boolean }>;
    PanelBody: Component<{ title: string; initialOpen: boolean }>;
    SelectControl: Component<
      ControlProps<string> & { value: string; options: { value: string; label: string }[] }
    >;
    TextareaControl: Component<TextProps>;
    TextControl: Component<TextProps>;
    ToggleControl: Component<ControlProps<boolean> & { checked: boolean }>;
  };
  data: {
    useRegistry(): { select: Select };
    useSelect<Value>(read: (select: Select) => Value, inputs: unknown[]): Value;
  };
  htmlEntities: { decodeEntities(html: string): string };
  i18n: {
    __(text: string, domain: string): string;
    getLocaleData(domain: string): Record<string, string[]> | undefined;
  };
  media(options: { title: string; library: { type: string[] } }): MediaDialog;
}

/** What assets.php tells the editor. */
interface Site {
  language: string;
}

export const { wp, lianLianKanSite: site } = window as unknown as {
  wp: WordPress;
  lianLianKanSite: Site;
};

export const h = wp.element.createElement;
