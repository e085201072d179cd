// The commands that run and tend the leaderboard.
export { allow, circles, disband, entries, remove } from './moderation.ts';
export { serve } from './serve.ts';
export { backup, importBoard, prune } from './storage.ts';
