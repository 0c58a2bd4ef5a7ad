import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { host, launch } from '../support/chromium.js';
import { Playing, ROOT, SITE, ruby } from '../support/games.js';

const FILES = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
    project(Game CXX)
    find_package(Kagari 0.1 REQUIRED)
    add_executable(game game.cpp)
    target_link_libraries(game PRIVATE Kagari::Kagari)`,
  'game.cpp': `#include <kagari/core/files.hpp>
    #include <kagari/platform/window.hpp>
    #include <iostream>
    int main() {
      std::cout << kagari::read_file("level.txt", 9) << std::endl;
      kagari::Window window({.title = "In C++"});
      window.run([&] { if (window.input().pushed(kagari::Key::escape)) window.close(); });
      kagari::write_file("level.txt", "two");
      return kagari::read_file("missing.png", 9).size();
    }`,
  'assets/level.txt': 'one',
};

test('a game in C++ builds with the CMake package, plays, saves and shows its error', async (context) => {
  const source = join(SITE, 'cpp');
  mkdirSync(join(source, 'assets'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(source, name), text);
  await ruby('-r./release/web/lib/platform', '-e', `env = Release::Web::Platform.new.environment
    system(env, *%w[emcmake cmake -S . -B build -DCMAKE_BUILD_TYPE=Release], ARGV[1], chdir: ARGV[0], exception: true)
    system(env, *%w[cmake --build build], chdir: ARGV[0], exception: true)`,
  source, `-DKagari_DIR=${ROOT}dist/web-cpp/lib/cmake/Kagari`);
  await ruby('exe/kagari', 'pack', '--web', join(source, 'build/game.wasm'), '--root', join(source, 'assets'),
    '--out', SITE);

  const browser = await launch();
  context.after(() => browser.close());
  const game = await Playing.open(browser, `${(await host(SITE)).url}game-web/`);
  await game.prints(/^one$/);
  await game.page.locator('canvas:visible').waitFor();
  assert.equal(await game.page.title(), 'In C++');
  await game.page.keyboard.press('Escape', { delay: 100 });
  assert.match(String((await game.ending()).details), /missing\.png/);
  await game.page.reload();
  await game.prints(/^two$/);
});
