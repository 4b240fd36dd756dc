export async function bundleElement() {}
