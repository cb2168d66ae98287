/** The attribute of the element around a made game's tag. */
export const HOLDER = 'data-llk-maker';

/** On the holder of a lesson that can be handed in: the code of its list. */
export const HAND_IN = 'data-llk-hand-in';
