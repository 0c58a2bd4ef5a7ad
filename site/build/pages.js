import { WORDS } from '../words.js';
import { ROOT, inlineJson, pageName, read } from './files.js';

export const PICTURES = { showcase: 'showcase.gif', platformer: 'platformer.png', editor: 'editor.png',
  playground: 'playground.png' };
const PARTS = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));

/**
 * Every page in one language, by its file's name. The words are the site's own, and hold no markup.
 * @param {Language} language
 * @param {Record<string, string>} assets
 * @param {Catalog} catalog
 * @returns {[string, string][]}
 */
export function pages(language, assets, catalog) {
  const words = WORDS[language];
  const other = language === 'en' ? 'ja' : 'en';
  /** @param {string} name */
  const to = (name) => pageName(name, language);

  /** @type {(title: string, style: string, body: string) => string} */
  const html = (title, style, body) => `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="images/icon.ico">
<link rel="stylesheet" href="${style}">
</head>
${body}
</html>
`;

  /** @type {(name: string, title: string, main: string) => [string, string]} */
  const page = (name, title, main) => [to(name), html(title, assets.site, `<body class="${name}">
<nav>
  <a class="brand" href="${to('index')}"><img src="images/icon.ico" alt="">Kagari</a>
  ${PARTS.map((part) =>
    `<a href="${to(part)}"${part === name ? ' aria-current="page"' : ''}>${words.pages[part].name}</a>`).join('\n  ')}
  <a id="language" lang="${other}" href="${pageName(name, other)}">${words.otherLanguage}</a>
</nav>
${main}
</body>`)];

  /** @param {'showcase' | 'platformer' | 'editor'} name */
  const framed = (name) => {
    const part = words.pages[name];
    const code = `<a href="${to('playground')}?sample=${name}">${words.seeCode}</a>`;
    return page(name, `${part.name} · Kagari`, `<iframe src="games/${to(name)}" title="${part.name}"
  allow="fullscreen; gamepad; autoplay; clipboard-write" onload="this.focus()"></iframe>
${'keys' in part ? `<footer>${part.keys} ${code}</footer>` : ''}`);
  };

  const home = `<main>
<header>
  <div>
    <h1>${words.tagline}</h1>
    <p>${words.pitch}</p>
    <a class="button primary" href="${to('playground')}">${words.startWriting}</a>
    <a class="button" href="${to('showcase')}">${words.playShowcase}</a>
  </div>
  <a href="${to('showcase')}"><img src="images/${PICTURES.showcase}" alt="${words.pages.showcase.about}"></a>
</header>
<section class="cards">
${PARTS.slice(1).map((part) => `  <a href="${to(part)}"><div><img src="images/${PICTURES[part]}" alt=""></div>
    <h2>${words.pages[part].name}</h2><p>${words.pages[part].about}</p></a>`).join('\n')}
</section>
<section class="packing">
  <div><h2>${words.handOver}</h2><p>${words.handOverText}</p></div>
  <pre>kagari pack --windows\nkagari pack --web</pre>
</section>
</main>
<footer>${words.licence} <a href="licenses.txt">${words.licences}</a></footer>`;

  const playground = `<div class="tools">
  <select id="open" aria-label="${words.open}"></select>
  <button id="run" class="primary" title="Ctrl+Enter">${words.run}</button>
  <button id="stop" disabled>${words.stop}</button>
  <span id="saved" role="status"></span>
  <button id="rename" hidden>${words.rename}</button>
  <button id="remove" hidden>${words.remove}</button>
  <button id="download">${words.download}</button>
  <button id="share">${words.share}</button>
</div>
<p id="message" role="status"><noscript>${words.needsScript}</noscript></p>
<main>
  <section class="source">
    <div class="tabs"><div id="tabs"></div>
      <button id="new-file" title="${words.newFile}" aria-label="${words.newFile}">+</button></div>
    <div id="code"></div>
    <div class="assets">
      <div><button id="add-files">${words.addFiles}</button><small>${words.dropHere}</small></div>
      <ul id="assets"></ul>
    </div>
  </section>
  <section class="result">
    <div id="frame"><p id="idle">${words.idle}</p></div>
    <pre id="output" data-empty="${words.output}" tabindex="0"></pre>
  </section>
</main>
<input id="chooser" type="file" multiple hidden>
<dialog id="sharing">
  <h2>${words.linkTitle}</h2>
  <p></p>
  <input readonly aria-label="${words.linkTitle}">
  <form method="dialog">
    <button type="button" class="primary"></button> <button>${words.close}</button>
  </form>
</dialog>
<script type="application/json" id="catalog">${inlineJson(catalog)}</script>
<script src="${assets.playground}"></script>`;

  const stage = `<body>
${read(ROOT, 'lib/kagari/web/stage.html').replace('{{heading}}', '')}
<script src="${assets.stage}"></script>
</body>`;

  return [
    page('index', 'Kagari', home),
    framed('showcase'),
    framed('platformer'),
    framed('editor'),
    page('playground', `${words.pages.playground.name} · Kagari`, playground),
    [to('stage'), html('Kagari', assets.player, stage)],
  ];
}
