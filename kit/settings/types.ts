/** Texts by name: the element's attributes. */
export type Settings = Record<string, string>;

/** Settings as a template may give them. Other values count as their JSON, and `null` as unset. */
export type GivenSettings = Readonly<Record<string, unknown>>;

/**
 * `lines` is a text of several lines. `switch` and `choice` take one of their `values`, and
 * `choices` several with commas between. `time` is in seconds, or written as `2:30`.
 */
export type FieldType =
  'text' | 'lines' | 'number' | 'time' | 'switch' | 'choice' | 'choices' | 'colour' | 'url';

/** What a form needs to ask for one setting. */
export interface Field {
  name: string;
  label: string;
  description: string;
  /** The title to show it under. The fields of a group are next to each other. */
  group: string;
  type: FieldType;
  /** The value that applies when it is not set. Empty if there is none, or the game works it out. */
  default: string;
  values?: { value: string; label: string }[];
  /** What can be typed, as a sentence. With `values`, it means that the list is not closed. */
  accepts?: string;
  /** For an empty box. */
  placeholder?: string;
  min?: number;
  max?: number;
  /** Most owners never need it, so a form folds it away. */
  isAdvanced: boolean;
  /** It applies only while one of these fields is in use: set, and neither off nor its default. */
  needs?: string[];
  /** It does not apply while one of these fields is in use. */
  unless?: string[];
}

/** A value that cannot be used. */
export interface Problem {
  /** The setting's. */
  name: string;
  /** For the owner. It is plain text, and may quote the value. */
  message: string;
}
