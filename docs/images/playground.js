// Saves a picture of the playground, after bin/site: node docs/images/playground.js
import { fileURLToPath } from 'node:url';
import { host, launch } from '../../test/web/support/chromium.js';

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

const site = await host(near('../../dist/site'));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(`${site.url}playground.html?sample=demo`);
await page.frameLocator('iframe').locator('canvas:visible').waitFor();
await page.waitForTimeout(1500);
await page.screenshot({ path: near('playground.png') });
await browser.close();
