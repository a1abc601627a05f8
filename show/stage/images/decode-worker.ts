import { type Decoded, type DecodeRequest, type Size, shadeOf, sizeFor } from './decoding.ts';

const SAMPLE = { w: 96, h: 96 };

const resized = (image: ImageBitmap, { w, h }: Size) =>
  createImageBitmap(image, { resizeWidth: w, resizeHeight: h, resizeQuality: 'high' });

function onCanvas(image: ImageBitmap, { w, h }: Size): OffscreenCanvasRenderingContext2D {
  const ctx = new OffscreenCanvas(w, h).getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('This browser cannot draw on a canvas.');
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, 0, 0, w, h);
  return ctx;
}

async function decode({ source, need, screen }: DecodeRequest): Promise<Decoded> {
  let image = await createImageBitmap(source);
  try {
    const enough = sizeFor({ w: image.width, h: image.height }, { ...screen, cover: true });
    if (image.width > enough.w * 1.5) {
      const whole = image;
      image = await resized(whole, enough);
      whole.close();
      const type = source.type === 'image/jpeg' ? source.type : 'image/png';
      source = await onCanvas(image, enough).canvas.convertToBlob({ type, quality: 0.95 });
    }
    const full = { w: image.width, h: image.height };
    const bitmap = await resized(image, sizeFor(full, need));
    const shade = shadeOf(onCanvas(bitmap, SAMPLE).getImageData(0, 0, SAMPLE.w, SAMPLE.h).data);
    return { bitmap, full, source, shade };
  } finally {
    image.close();
  }
}

// Scaling a large photograph on the page's own thread would stop the picture for a moment.
self.onmessage = ({ data }: MessageEvent<DecodeRequest>) =>
  decode(data).then(
    (decoded) => self.postMessage(decoded, { transfer: [decoded.bitmap] }),
    () => self.postMessage(null),
  );
