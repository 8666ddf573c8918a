const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9.5 21h5M9 17.5v-2a6.5 6.5 0 116 0v2z",
  next: "M9 5l7 7-7 7",
  pause: "M7 6h3v12H7zM14 6h3v12h-3z",
  // A button takes its icon's name as a class, and "play" is the play screen's.
  resume: "M9 6l10 6-10 6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" width="22" height="22" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  /** Its `data-action`. */
  action?: string;
  /** A double tap counts as one press. */
  once?: boolean;
  /** If undefined, the button looks disabled but stays focusable. */
  onPress: (() => void) | undefined;
}

export function IconButton({ icon, label, action, once, onPress }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button round ${icon}`}
      data-action={action}
      data-once={once}
      aria-label={label}
      title={label}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
