// Finds text that cannot be read whole. It judges the topmost layer: an open menu, or else a dialog, or else the page.

import type { Page } from '@playwright/test';

/** One line for each fault: its kind, the text and where that is. */
export function illegible(page: Page): Promise<string[]> {
  return page.evaluate(probe);
}

/** It runs in the page, so it holds all that it needs. */
function probe(): string[] {
  /** From and to, across and then down. */
  type Box = [[number, number], [number, number]];
  interface Line {
    text: string;
    element: Element;
    box: Box;
  }

  const SLACK = 1;
  /** Letters reach this share of the font's size above and below the middle of their line. */
  const REACH = 0.42;
  /** What a list's arrow takes. */
  const ARROW = 16;
  const AXES = [0, 1] as const;

  const layer = [...document.querySelectorAll('dialog:modal, :popover-open:not(.tooltip)')].at(-1) ?? document.body;
  const faults = new Set<string>();

  const remember = <T>(find: (element: Element) => T) => {
    const known = new Map<Element, T>();
    return (element: Element) => {
      if (!known.has(element)) known.set(element, find(element));
      return known.get(element) as T;
    };
  };
  const styleOf = remember((element) => getComputedStyle(element));
  const toBox = ({ left, right, top, bottom }: DOMRect): Box => [
    [left, right],
    [top, bottom],
  ];
  const boxOf = remember((element) => toBox(element.getBoundingClientRect()));
  const holds = (outer: number[], inner: number[]) => inner[0] >= outer[0] - SLACK && inner[1] <= outer[1] + SLACK;
  const common = (one: Box, other: Box) =>
    AXES.map((axis) => [Math.max(one[axis][0], other[axis][0]), Math.min(one[axis][1], other[axis][1])]) as Box;
  const meet = (one: Box, other: Box) => common(one, other).every(([from, to]) => to - from > SLACK);
  const isShown = remember(
    (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      element.closest('.unseen, .tooltip, option, textarea, title') === null,
  );
  const isFilled = (element: Element) => !/^rgba|\//.test(styleOf(element).backgroundColor);

  const nameOf = (element: Element) => element.localName + [...element.classList].map((name) => `.${name}`).join('');
  const report = (kind: string, { text, element }: Omit<Line, 'box'>) => {
    const place = [element.parentElement?.closest('[class]'), element].flatMap((own) => (own ? [nameOf(own)] : []));
    faults.add(`${kind}: “${text.trim().slice(0, 60)}” in ${place.join(' ')}`);
  };

  /** The element and those around it that can clip it. */
  const framesOf: (element: Element) => Element[] = remember((element) => {
    const { position } = styleOf(element);
    const places = (own: Element) =>
      /strict|content|layout|paint/.test(styleOf(own).contain) ||
      styleOf(own).transform !== 'none' ||
      (position === 'absolute' && styleOf(own).position !== 'static');
    let parent = element === layer ? null : element.parentElement;
    while (parent && /absolute|fixed/.test(position) && !places(parent)) parent = parent.parentElement;
    return [element, ...(parent && parent !== document.documentElement ? framesOf(parent) : [])];
  });

  /** Along each axis: what an element shows now, and what it can show by scrolling. Nothing, if it does not clip. */
  const windowsOf = remember((element) => {
    const { overflowX, overflowY, contain, display } = styleOf(element);
    return AXES.map((axis) => {
      const overflow = [overflowX, overflowY][axis];
      if (display === 'inline' && element instanceof HTMLElement) return undefined;
      if (overflow === 'visible' && !/strict|content|paint/.test(contain)) return undefined;
      const [edge, size, scrolled, extent] = [
        [element.clientLeft, element.clientWidth, element.scrollLeft, element.scrollWidth],
        [element.clientTop, element.clientHeight, element.scrollTop, element.scrollHeight],
      ][axis];
      const [from, to] = boxOf(element)[axis];
      const shown = [from + edge, Math.max(from + edge + size, to - edge)];
      // Nobody looks for more to the side of a whole page.
      const scrolls = /auto|scroll/.test(overflow) && (axis === 1 || !element.matches('.frame, main, .settings'));
      return { shown, reach: scrolls ? [shown[0] - scrolled, shown[0] - scrolled + extent] : shown, scrolls };
    });
  });

  /** Follows a line outwards, as if each frame were scrolled to it. */
  const clipping = ({ element, box }: Line): string | undefined => {
    const frames = framesOf(element);
    const isFixed = styleOf(frames[frames.length - 1]).position === 'fixed';
    const { clientWidth, clientHeight, scrollHeight } = document.documentElement;
    const screen = [[0, clientWidth], isFixed ? [0, clientHeight] : [-scrollY, scrollHeight - scrollY]];

    for (const axis of AXES) {
      let span: number[] = box[axis];
      for (const window of frames.flatMap((frame) => windowsOf(frame)[axis] ?? [])) {
        const [size, room] = [span[1] - span[0], window.shown[1] - window.shown[0]];
        if (!holds(window.reach, span) || (axis === 1 && room < size - SLACK)) return 'clipped';
        if (holds(window.shown, span)) continue;
        span = span[0] < window.shown[0] ? [window.shown[0], window.shown[0] + Math.min(size, room)] : window.shown;
      }
      if (!holds(screen[axis], span)) return 'off the screen';
    }
    return undefined;
  };

  const isEllipsised = remember((element) =>
    framesOf(element).some((frame) => {
      const { textOverflow, overflowX, paddingRight } = styleOf(frame);
      if (textOverflow !== 'ellipsis' || overflowX === 'visible') return false;
      const content = document.createRange();
      content.selectNodeContents(frame);
      const end = boxOf(frame)[0][1] - frame.clientLeft - parseFloat(paddingRight);
      return content.getBoundingClientRect().right > end + 0.1;
    }),
  );

  /** The nearest box that is drawn around an element. */
  const outlineOf = remember((element) =>
    framesOf(element).find((frame) => {
      const { borderLeftWidth, borderRightWidth, position } = styleOf(frame);
      const isDrawn = isFilled(frame) || (borderLeftWidth !== '0px' && borderRightWidth !== '0px');
      return isDrawn || position === 'absolute' || windowsOf(frame).some((window) => window !== undefined);
    }),
  );
  const spills = ({ element, box }: Line) => {
    const outline = outlineOf(element);
    if (!outline || element instanceof SVGElement || outline === document.body) return false;
    return AXES.some((axis) => !windowsOf(outline)[axis] && !holds(boxOf(outline)[axis], box[axis]));
  };

  const brokenWord = (node: Text) =>
    [...node.data.matchAll(/[\p{L}\p{N}]+(?:[_.,:’][\p{L}\p{N}]+)*%?/gu)].find(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].flatMap(({ width, top }) => (width > 0 ? [top] : []))).size > 1;
    })?.[0];

  const lines: Line[] = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const [text, element] = [node.data, node.parentElement];
    if (!element || text.trim() === '' || !isShown(element)) continue;

    const range = document.createRange();
    range.setStart(node, text.search(/\S/));
    range.setEnd(node, text.trimEnd().length);
    const reach = parseFloat(styleOf(element).fontSize) * REACH;
    const own = [...range.getClientRects()].filter(({ width }) => width > 0);
    for (const { left, right, top, bottom } of own) {
      const box = toBox(new DOMRect(left, (top + bottom) / 2 - reach, right - left, 2 * reach));
      const line = { text, element, box };
      const kind = isEllipsised(element) ? 'ellipsised' : (clipping(line) ?? (spills(line) ? 'spilt' : undefined));
      if (kind) report(kind, line);
      else lines.push(line);
    }
    const word = own.length > 1 ? brokenWord(node) : undefined;
    if (word !== undefined) report('broken', { text: word, element });
  }

  // The text of a control is not in the document, so a copy of it is measured.
  const ruler = document.createElement('span');
  for (const element of layer.querySelectorAll<HTMLInputElement | HTMLSelectElement>('select, input')) {
    if (!/^(text|search|select-one)$/.test(element.type) || !isShown(element)) continue;
    const isList = element instanceof HTMLSelectElement;
    const text = isList ? (element.selectedOptions.item(0)?.text ?? '') : element.value || element.placeholder;
    // A share link is there to be copied, and no screen holds one.
    if (text === '' || text.includes('#/link/')) continue;
    // Such a box lies over a copy of its text that wraps.
    if (element.value !== '' && styleOf(element).color === 'rgba(0, 0, 0, 0)') continue;

    const { fontFamily, fontSize, fontWeight, paddingLeft, paddingRight } = styleOf(element);
    Object.assign(ruler.style, { position: 'fixed', whiteSpace: 'pre', fontFamily, fontSize, fontWeight });
    document.body.appendChild(ruler).textContent = text;
    const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (isList ? ARROW : 0);
    const line = { text, element, box: boxOf(element) };
    const outside = element.parentElement && clipping({ ...line, element: element.parentElement });
    const kind = ruler.offsetWidth > room + SLACK ? 'clipped' : outside;
    if (kind) report(kind, line);
    else lines.push(line);
  }
  ruler.remove();

  /** What moves an element: the frame that scrolls it, or one that sticks while the rest scrolls away beneath. */
  const carrierOf = remember((element) =>
    framesOf(element).find(
      (frame) => styleOf(frame).position === 'sticky' || windowsOf(frame).some((window) => window?.scrolls),
    ),
  );
  const sticks = (element: Element) => framesOf(element).some((frame) => styleOf(frame).position === 'sticky');
  const inView = ({ element, box }: Omit<Line, 'text'>) =>
    framesOf(element).reduce(
      (part, frame) => common(part, AXES.map((axis) => windowsOf(frame)[axis]?.shown ?? part[axis]) as Box),
      box,
    );
  const overlap = (one: Omit<Line, 'text'>, other: Omit<Line, 'text'>) =>
    meet(one.box, other.box) &&
    (carrierOf(one.element) === carrierOf(other.element) ||
      (!sticks(one.element) && !sticks(other.element) && meet(inView(one), inView(other))));

  lines.sort((one, other) => one.box[1][0] - other.box[1][0]);
  lines.forEach((line, index) => {
    for (let next = index + 1; next < lines.length && lines[next].box[1][0] < line.box[1][1]; next++) {
      if (overlap(line, lines[next])) report(`collides with “${lines[next].text.trim().slice(0, 60)}”`, line);
    }
  });

  for (const notice of layer.querySelectorAll('.notice')) {
    for (const element of layer.querySelectorAll('button, a, input, select, [role=slider]')) {
      const isCovered = isShown(element) && meet(boxOf(notice), inView({ element, box: boxOf(element) }));
      if (isCovered && !notice.contains(element)) report('under a notice', { text: element.textContent, element });
    }
  }

  const covers = [...layer.querySelectorAll('*')].filter(
    (element) => /relative|absolute|fixed/.test(styleOf(element).position) && isFilled(element) && isShown(element),
  );
  const suspects = covers.flatMap((element) => {
    const cover = { element, box: boxOf(element) };
    const beneath = lines.filter((line) => overlap(line, cover) && !element.contains(line.element));
    return beneath.map((line) => ({ line, cover }));
  });
  // Only the browser knows which of two lies on top, and only for what is on the screen.
  for (const { line, cover } of suspects) {
    const [before, part] = [boxOf(line.element), common(line.box, cover.box)];
    line.element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const now = toBox(line.element.getBoundingClientRect());
    const [x, y] = AXES.map((axis) => (part[axis][0] + part[axis][1]) / 2 + now[axis][0] - before[axis][0]);
    const solid = document.head.appendChild(document.createElement('style'));
    solid.textContent = '* { pointer-events: auto !important }';
    const top = document.elementsFromPoint(x, y).find((own) => own === line.element || own === cover.element);
    solid.remove();
    if (top === cover.element) report(`covered by ${nameOf(top)}`, line);
  }
  return [...faults];
}
