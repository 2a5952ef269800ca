// Evaluated in a page: lists whatever overlaps, is clipped, cannot be read or makes it scroll.
() => {
  const faults = [];
  const SLACK = 1.5;
  const SMALLEST_TEXT = 11;
  const LOWEST_RING = document.querySelector(".hinted") ? 110 : 120;
  const LOWEST_PANE = 180;
  const ALWAYS_NAMED = 6;
  const BOXES = "button, .button, .plate, .seat, .caption, .status, .neighbour, .panel, dialog, td";
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const page = document.documentElement;
  const isWideTv = page.matches(".tv") && matchMedia("(min-width: 56rem)").matches;
  const isFixed = root.matches(".play, .theatre, .replay") || isWideTv;
  const label = (node) => `${node.className ?? "text"} "${node.textContent.slice(0, 24)}"`;
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .bubble, [data-shape="dot"] :is(.plate, .counters b), option');
  const spills = (inner, outer, vertically = true) =>
    inner.left < outer.left - SLACK ||
    inner.right > outer.right + SLACK ||
    (vertically && (inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK));
  const collide = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const boxesOf = (selector) =>
    [...root.querySelectorAll(selector)]
      .filter(isShown)
      .map((node) => ({ node, box: node.getBoundingClientRect() }));

  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  /** The luminance of these colours, painted one over another. */
  const luminance = (layers) => {
    for (const [colour, opacity = 1] of layers) {
      Object.assign(paint, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data]
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  // The wall is a gradient, which axe cannot judge, so text is tried on each of its colours.
  const lit = getComputedStyle(document.body, "::after");
  const wall = lit.opacity === "1" ? lit : getComputedStyle(document.body);
  const walls = ["--wall", "--ray", "--wall-deep"].map((name) => {
    // A canvas does not know light-dark(), so an element works it out.
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = wall.getPropertyValue(name);
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  });
  const illegible = (element) => {
    if (element.closest("svg")) return [];
    const { color, fontWeight } = getComputedStyle(element);
    const size = sizeOf(element);
    const behind = [];
    let opacity = 1;
    for (let each = element; each !== document.body; each = each.parentElement) {
      const look = getComputedStyle(each);
      if (!each.getAnimations().length) opacity *= look.opacity;
      behind.unshift([
        each.matches(".middle") ? look.getPropertyValue("--felt") : look.backgroundColor,
      ]);
    }
    const contrast = Math.min(
      ...walls.map((colour) => {
        const ground = [[colour], ...behind];
        const [a, b] = [luminance(ground), luminance([...ground, [color, opacity]])];
        return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
      }),
    );
    const isLarge = size >= 24 || (size >= 18.66 && fontWeight >= 700);
    const isFaint = contrast < (isLarge ? 3 : 4.5) && !element.closest(":disabled");
    return [
      size < SMALLEST_TEXT && `is ${size} px`,
      isFaint && `has a contrast of ${contrast.toFixed(1)}`,
    ].filter(Boolean);
  };

  // What follows a soft hyphen is left out, since its box takes in the hyphen on the line above.
  const WORD = /(?<![\p{L}\u00ad])\p{Script=Latin}{2,}/gu;
  // A name may be one word of 16 wide letters, which has to break somewhere.
  const brokenWords = (node) =>
    [...node.textContent.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      if (word.length > 12 && word === word.toUpperCase()) return [];
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].filter((it) => it.width).map((it) => it.top);
      return new Set(tops).size > 1 ? [word] : [];
    });
  const couldShrink = (name) =>
    name.matches(":is(.seat, .neighbour, .move) .name") &&
    name.scrollWidth > name.clientWidth &&
    sizeOf(name) > Number.parseFloat(getComputedStyle(name).getPropertyValue("--text-xs"));

  if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (isFixed && !root.matches("dialog") && page.scrollHeight > innerHeight) faults.push("scrolls");

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.textContent.trim() || !isShown(node.parentElement)) continue;
    const range = new Range();
    range.selectNode(node);
    const isCut = getComputedStyle(node.parentElement).textOverflow === "ellipsis";
    const rects = isCut ? [node.parentElement.getBoundingClientRect()] : range.getClientRects();
    faults.push(...illegible(node.parentElement).map((why) => `${label(node)} ${why}`));
    if (rects.length > 1)
      faults.push(...brokenWords(node).map((it) => `"${it}" breaks in mid-word`));
    if (isCut && couldShrink(node.parentElement)) faults.push(`${label(node)} is cut short`);
    for (const { left, right, top, bottom, height } of rects) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      lines.push({ node, box });
      const holder = node.parentElement.closest(BOXES);
      if (holder && spills(box, holder.getBoundingClientRect(), !holder.matches("dialog"))) {
        faults.push(`${label(node)} spills out of ${label(holder)}`);
      }
    }
  }

  const things = boxesOf(
    ".seat, .lost .held, .middle, button:not(.pick), input, select, .qr, .neighbour",
  );
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const { node, box } of [...lines, ...things]) {
    if (spills(box, screen, isFixed)) faults.push(`${label(node)} is off the screen`);
  }
  for (const { node, box } of boxesOf(".plate, .counters, .signs")) {
    const holder = node.closest(".seat, .neighbour");
    if (holder && spills(box, holder.getBoundingClientRect())) faults.push(`${label(node)} spills`);
  }

  for (const { box } of boxesOf(".ring")) {
    if (box.height < LOWEST_RING) faults.push(`the ring is ${box.height} px high`);
  }
  for (const { node } of boxesOf('.replay .ring[data-shape="dot"]')) {
    const seats = [...node.querySelectorAll(".seat")].filter(isShown);
    if (seats.length <= ALWAYS_NAMED) faults.push("the ring has no names");
  }
  for (const { node, box } of boxesOf(":is(.theatre, .tv .ending) > header")) {
    const rows = Math.floor(box.height / node.querySelector("button").offsetHeight);
    if (rows > (innerWidth > innerHeight ? 1 : 2)) faults.push(`the header has ${rows} rows`);
  }
  for (const { node } of boxesOf(".dialog-body > :is(p, ul, ol):not(.to-type)")) {
    if (sizeOf(node) > sizeOf(root.querySelector("h2")))
      faults.push(`${label(node)} is larger than its title`);
  }
  // A bar across a whole table hides a row at a time. One across a part hides some columns.
  for (const { node, box: bar } of boxesOf(".go")) {
    const isAcrossPart = ({ box }) => box.left < bar.left && bar.left < box.right;
    if (getComputedStyle(node).position === "sticky" && boxesOf("table").some(isAcrossPart))
      faults.push(`${label(node)} floats over a table's columns`);
  }
  for (const { node, box } of boxesOf(".dialog-body")) {
    if (box.height < Math.min(LOWEST_PANE, node.scrollHeight - SLACK))
      faults.push(`a dialog scrolls in ${box.height} px`);
  }
  // What a page is for is seen without scrolling. An answer to the form may push its button down.
  const isAnswered = root.querySelector(".problem:not(:empty), .story:not(:empty)");
  for (const { node, box } of isAnswered ? [] : boxesOf(".podium, .join form > button")) {
    const bar = boxesOf(".go").find((it) => it.box.left < box.right - SLACK);
    const fold = innerHeight - (bar?.box.height ?? 0);
    if (box.bottom + scrollY > fold + SLACK) faults.push(`${label(node)} is below the fold`);
  }
  for (const { node } of boxesOf(".setting select, .code-box")) {
    const { font, letterSpacing, paddingLeft, paddingRight } = getComputedStyle(node);
    Object.assign(paint, { font, letterSpacing: letterSpacing.replace("normal", "0px") });
    const room =
      node.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    for (const words of node.options ? [...node.options].map((it) => it.text) : ["KTRW"]) {
      if (paint.measureText(words).width > room + SLACK) faults.push(`"${words}" is cut off`);
    }
  }
  for (const notice of document.querySelectorAll("#notice p")) {
    for (const { node, box } of boxesOf(".clock, .status")) {
      if (collide(box, notice.getBoundingClientRect()))
        faults.push(`a notice hides ${label(node)}`);
    }
  }
  const labels = boxesOf(".tools small");
  for (const [i, { node, box }] of labels.slice(1).entries()) {
    if (box.left - labels[i].box.right < 4) faults.push(`${label(node)} runs into its neighbour`);
  }

  // What scrolls passes under the sticky button and the dialog's title by design.
  const scrolls = ({ node }) => !node.parentElement.closest(".go, .dialog-top, .dialog-foot");
  const isScrolledAway = ({ node, box }) => {
    const pane = node.parentElement.closest(".known .row");
    return pane && spills(box, pane.getBoundingClientRect());
  };
  const all = [...lines, ...things].filter((it) => scrolls(it) && !isScrolledAway(it));
  for (const [i, a] of all.entries()) {
    for (const b of all.slice(i + 1)) {
      const related = a.node.contains(b.node) || b.node.contains(a.node);
      const isLabel = [a, b].some(({ node }) => node.parentElement.closest(".preset, .peek-note"));
      if (!related && !isLabel && collide(a.box, b.box)) {
        faults.push(`${label(a.node)} overlaps ${label(b.node)}`);
      }
    }
  }
  return [...new Set(faults)];
};
