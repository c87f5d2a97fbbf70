import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";

/** A loopback npm registry that has only these packs. */
export async function serveRegistry(packs) {
	const server = createServer(({ url }, response) => {
		const path = decodeURIComponent(url.slice(1));
		const pack = packs.find(({ name, tarball }) => path === name || path === basename(tarball));
		if (!pack) return response.writeHead(404).end();
		const { name, tarball, manifest } = pack;
		if (path !== name) return createReadStream(tarball).pipe(response);
		const versions = { [manifest.version]: { ...manifest, dist: { tarball: registry.url + basename(tarball) } } };
		response.setHeader("content-type", "application/json");
		response.end(JSON.stringify({ name, "dist-tags": { latest: manifest.version }, versions }));
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const registry = { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
	return registry;
}
