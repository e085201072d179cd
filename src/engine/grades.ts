/** How often people win a deal, the most often first. */
export const GRADES = ['gentle', 'moderate', 'tough'] as const;
export type Grade = (typeof GRADES)[number];
