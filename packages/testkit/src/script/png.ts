import { crc32, deflateSync } from "node:zlib";
import type { Random } from "./random.ts";
import type { Image } from "./script.ts";

const SIDE = 32;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

function uint32(value: number): Buffer {
	const bytes = Buffer.alloc(4);
	bytes.writeUInt32BE(value);
	return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
	const body = Buffer.concat([Buffer.from(type), data]);
	return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A valid PNG of coloured stripes, different each time. */
export function randomPng(random: Random): Image {
	const eightBitRgb = Buffer.from([8, 2, 0, 0, 0]);
	const rows = Array.from({ length: SIDE }, () => `00${random.hex(6).repeat(SIDE)}`);
	const png = Buffer.concat([
		SIGNATURE,
		chunk("IHDR", Buffer.concat([uint32(SIDE), uint32(SIDE), eightBitRgb])),
		chunk("IDAT", deflateSync(Buffer.from(rows.join(""), "hex"))),
		chunk("IEND", Buffer.alloc(0)),
	]);
	return { data: png.toString("base64"), mimeType: "image/png" };
}
