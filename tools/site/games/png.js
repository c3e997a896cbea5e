// The programs have Graphviz to paint a PNG; here the browser does it.

/** A phone refuses a larger canvas. */
const mostPixelsAcross = 4096;
const usualScale = 2;

/** @type {(svg: string) => Promise<Blob>} */
export async function pngOf(svg) {
   const image = new Image();
   image.src = URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}));
   try {
      await image.decode();
      const scale = Math.min(usualScale,
         mostPixelsAcross / Math.max(image.width, image.height));
      const canvas = document.createElement("canvas");
      canvas.width = Math.round(scale * image.width);
      canvas.height = Math.round(scale * image.height);
      canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
      return await new Promise((resolve, reject) => canvas.toBlob((png) =>
         png ? resolve(png) : reject(new Error("the picture is too large"))));
   } finally {
      URL.revokeObjectURL(image.src);
   }
}
