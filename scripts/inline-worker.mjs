export async function inlineWorker() {}
