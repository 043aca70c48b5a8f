export { Avatar, BotAvatar } from "./Avatar";
export { Button, IconButton } from "./Button";
export { Choice, Switch } from "./Choice";
export { Icon, type IconName } from "./Icon";
export { Sheet } from "./Sheet";
export { type Cue, sound, speak } from "./sound";
export { learned, Tip } from "./Tip";
export { reducedMotion, Travel } from "./Travel";
export { announce, Toasts, toast } from "./toast";
