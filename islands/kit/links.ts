const base: string = import.meta.env.BASE_URL;

export const pageUrl = (page = ""): string => base + page;
export const stageUrl = (stageId: string): string => pageUrl(`play?stage=${encodeURIComponent(stageId)}`);
