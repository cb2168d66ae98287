// The types of a pack's module, which is imported for its effect alone.
export {};
