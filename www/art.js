// Fetches sheets of art as they are named, and colours them: as `<art-picture>` and `<art-place>` for the page, and as bitmaps for the scene.
(() => {
  const RETRY_MS = 5000;
  const PICTURE_PX = 300;
  const FLATTEN_AFTER_MS = 150;
  const query = `?v=${document.querySelector('meta[name="ruinseed-stamp"]')?.getAttribute("content")}`;

  /** Null while it is on its way, or if the site lacks it. @type {Map<string, ArtSheet | null>} */
  const sheets = new Map();
  /** @type {Map<string, HTMLImageElement>} */
  const images = new Map();
  /** @type {Map<HTMLImageElement, string>} */
  const flattened = new Map();
  /** @type {Set<ArtElement>} */
  const waiting = new Set();

  const announce = () => {
    for (const element of waiting) element.show();
    dispatchEvent(new Event("ruinseed:art"));
  };

  /** @type {(name: string) => Promise<ArtSheet | null>} */
  const fetchSheet = async (name) => {
    const response = await fetch(`art/${name}.json${query}`);
    return response.status === 404 ? null : response.json();
  };

  /** @type {(icon: string) => Promise<string>} */
  const fetchShape = async (icon) => {
    const response = await fetch(`icons/${icon}.svg${query}`);
    return (response.ok && (await response.text()).match(/<symbol[^>]*>(.*)<\/symbol>/s)?.[1]) || "";
  };

  /** A row with no figure stands as its icon on a banner. @type {(icon: string) => Promise<ArtSheet | null>} */
  const fetchBanner = async (icon) => {
    const [rooms, shape] = await Promise.all([fetchSheet("props/rooms"), fetchShape(icon)]);
    const emblem = `<g color="#1a1226" transform="translate(-28 -96)scale(.11)">${shape}</g>`;
    return rooms && { idle: { box: [-90, -150, 190, 160], art: rooms.banner.art + emblem } };
  };

  /** Ground with no props bears its icon, outlined. @type {(icon: string) => Promise<ArtSheet>} */
  const fetchEmblem = async (icon) => {
    const art = `<g transform="translate(-36 -68)scale(.14)" stroke="#1a1226" stroke-width="44" paint-order="stroke">${await fetchShape(icon)}</g>`;
    return { idle: { box: [-40, -72, 80, 80], art } };
  };

  /** @type {(name: string) => ArtSheet | null | undefined} */
  const sheetOf = (name) => {
    if (!sheets.has(name)) {
      sheets.set(name, null);
      const [folder, file] = name.split("/");
      const retry = () => (sheets.delete(name), announce());
      (folder === "banners" ? fetchBanner(file) : folder === "emblems" ? fetchEmblem(file) : fetchSheet(name)).then(
        (sheet) => (sheets.set(name, sheet), announce()),
        () => setTimeout(retry, RETRY_MS),
      );
    }
    return sheets.get(name);
  };

  /** @type {(sheet: string, name: string, color: string) => { drawing: ArtDrawing, image: HTMLImageElement } | undefined} */
  const pictureOf = (sheet, name, color) => {
    const drawings = sheetOf(sheet);
    const drawing = drawings?.[name] ?? drawings?.idle;
    if (!drawing) return;
    const key = `${sheet} ${name} ${color}`;
    let image = images.get(key);
    if (!image) {
      const { box, art } = drawing;
      const frame = `viewBox="${box.join(" ")}" width="${box[2]}" height="${box[3]}" color="${color || "#fff"}"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame} stroke-linejoin="round" stroke-linecap="round">${art}</svg>`;
      image = Object.assign(new Image(), { alt: "", onload: announce, src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
      images.set(key, image);
    }
    return { drawing, image };
  };

  /** @type {(image: CanvasImageSource, width: number, height: number, isMirrored?: boolean) => HTMLCanvasElement} */
  const rasterise = (image, width, height, isMirrored) => {
    const bitmap = Object.assign(document.createElement("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });
    const context = bitmap.getContext("2d");
    if (isMirrored) context?.setTransform(-1, 0, 0, 1, width, 0);
    context?.drawImage(image, 0, 0, width, height);
    return bitmap;
  };

  window.ruinseedArt = (sheet, name, color, scale) => {
    const picture = pictureOf(sheet, name, color);
    if (!picture?.image.complete || !picture.image.naturalWidth || !scale) return;
    const [left, top, width, height] = picture.drawing.box;
    const bitmap = rasterise(picture.image, width * Math.abs(scale), height * Math.abs(scale), scale < 0);
    return [bitmap, scale < 0 ? -left - width : left, top, picture.drawing.motion ?? ""];
  };

  /** An SVG in the page is laid out again at every paint, so each becomes a PNG once it has loaded. @type {(image: HTMLImageElement) => string} */
  const flatAddress = (image) => {
    if (!flattened.has(image)) {
      flattened.set(image, image.src);
      image.decode().then(() => setTimeout(() => {
        const scale = (PICTURE_PX * Math.min(devicePixelRatio, 2)) / Math.max(image.width, image.height);
        rasterise(image, image.width * scale, image.height * scale).toBlob(async (blob) => {
          if (!blob) return;
          // It is kept loaded, so that an element which names it never shows empty.
          const flat = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
          await flat.decode();
          flattened.set(image, flat.src);
          images.set(flat.src, flat);
          for (const shown of document.images) if (shown.src === image.src) shown.src = flat.src;
        });
      }, FLATTEN_AFTER_MS), () => {});
    }
    return flattened.get(image) ?? image.src;
  };

  // With no GPU, Chrome copies every 2D canvas in the page in every frame, and leaves a bitmap's canvas alone.
  window.ruinseedStill = (canvas) => {
    const frame = document.createElement("div");
    frame.append(canvas);
    createImageBitmap(canvas).then((bitmap) => {
      const still = Object.assign(document.createElement("canvas"), { width: bitmap.width, height: bitmap.height });
      still.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
      frame.replaceChildren(still);
    });
    return frame;
  };

  /** Yew leaves an element's children alone if it drew none, so these fill themselves. */
  class ArtElement extends HTMLElement {
    static observedAttributes = ["sheet", "name", "color"];
    shown = "";

    connectedCallback() {
      this.show();
    }

    disconnectedCallback() {
      waiting.delete(this);
    }

    attributeChangedCallback() {
      // They change one by one, and only the last state should be fetched.
      if (this.isConnected) queueMicrotask(() => this.show());
    }

    show() {
      const [sheet, name, color] = ArtElement.observedAttributes.map((attribute) => this.getAttribute(attribute) ?? "");
      const key = `${sheet} ${name} ${color}`;
      if (key === this.shown || !sheet) return;
      const drawings = sheetOf(sheet);
      this.replaceChildren(...(drawings ? this.parts(drawings, (part) => pictureOf(sheet, part ?? name, color)?.image) : []));
      this.shown = drawings ? key : "";
      waiting[drawings ? "delete" : "add"](this);
    }

    /** @type {(drawings: ArtSheet, imageOf: (name?: string) => HTMLImageElement | undefined) => HTMLElement[]} */
    parts(_, imageOf) {
      const image = imageOf();
      return image ? [Object.assign(new Image(), { alt: "", draggable: false, src: flatAddress(image) })] : [];
    }
  }

  class Place extends ArtElement {
    /** @type {ArtElement["parts"]} */
    parts(drawings, imageOf) {
      return Object.entries(drawings).flatMap(([name, { box: [left, top, width, height], at = [[0, 0, 1]], motion = "" }]) =>
        at.map(([x, y, scale], index) => {
          const image = Object.assign(new Image(), { alt: "", className: motion, src: imageOf(name)?.src });
          const size = Math.abs(scale);
          image.style.cssText =
            `left:${(x + left * size) / 16}%;top:${(y + top * size) / 9}%;width:${(width * size) / 16}%;height:${(height * size) / 9}%;` +
            `transform-origin:${(-100 * left) / width}% ${(-100 * top) / height}%;scale:${Math.sign(scale)} 1;--turn:${index}`;
          return image;
        }),
      );
    }
  }

  customElements.define("art-picture", ArtElement);
  customElements.define("art-place", Place);
})();
