const base: string = (import.meta as unknown as { env: { BASE_URL: string } }).env.BASE_URL;

export const pageUrl = (page = ""): string => base + page;
export const stageUrl = (stageId: string): string => pageUrl(`play?stage=${encodeURIComponent(stageId)}`);
