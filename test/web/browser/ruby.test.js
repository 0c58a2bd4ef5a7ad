// Ruby itself, as a game meets it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { host, launch, runInPage } from '../support/chromium.js';
import { SITE, pack } from '../support/games.js';

const LIBRARIES = 'json csv yaml set time date digest zlib stringio pathname kconv erb pstore';
const requires = LIBRARIES.split(' ').map((name) => `require '${name}'\n`).join('');
const url = (await host(SITE)).url + (await pack('ruby', { 'main.rb': requires }));
const browser = await launch();
after(() => browser.close());

/**
 * @param {string} source
 * @param {string} expected What it prints.
 */
async function prints(source, expected) {
  const { output, error } = await runInPage(browser, url, { words: ['-e', source] });
  assert.equal(error, null);
  assert.equal(output, expected);
}

test('the libraries that games use', () => prints(`${requires}
  data = { '名前' => [1, 2.5, nil, 2**70] }
  puts JSON.parse(JSON.generate(data)) == data, YAML.load(data.to_yaml) == data
  puts Marshal.load(Marshal.dump(data)) == data
  print CSV.parse('a,"b,c"'), Set[1, 1].size, Time.utc(2040, 1, 2).iso8601, Date.new(2024, 2, 28) + 1, "\n"
  print '火'.encode('CP932').bytes, "\\x89\\xCE".dup.force_encoding('Shift_JIS').encode('UTF-8'), '火'.tosjis.toutf8, "\n"
  puts Digest::SHA256.hexdigest('')[0, 8], Zlib.inflate(Zlib.deflate('z'))`,
'true\ntrue\ntrue\n[["a", "b,c"]]12040-01-02T00:00:00Z2024-02-29\n[137, 206]火火\ne3b0c442\nz'));

test('loops nest, and run inside Fibers', () => prints(`require 'dxruby'
  frames = 0
  Window.loop { Window.loop { break if (frames += 1) % 3 == 0 }; break if frames == 6 }
  puts frames, Fiber.new { Window.loop { sleep 0.01; GC.start; break if (frames += 1) == 9 }; frames }.resume
  started = Time.now
  sleep 0.3
  puts Time.now - started >= 0.3`, '6\n9\ntrue'));

test('the collector sees what every suspended stack holds', () => prints(`
  churn = Fiber.new { loop { GC.start; Array.new(5000) { |i| [i, "j#{i}"] }; Fiber.yield } }
  puts (1..5).map { |i| churn.resume; "v#{i}" }.join
  fibers = Array.new(200) { |i| Fiber.new { (1..3).map { |j| text = "v#{i}" * 20; Fiber.yield; text + j.to_s }.join } }
  3.times { fibers.each(&:resume); churn.resume }
  puts fibers.each_with_index.all? { |fiber, i| fiber.resume == (1..3).map { "v#{i}" * 20 + _1.to_s }.join }
  GC.stress = true
  result = 'a b'.split.map(&:upcase).zip([1.5, 2**70]).to_h { |a, b| [a * 2, b + 1] }.sort_by { _1.inspect }.inspect
  GC.stress = false
  puts result`, 'v1v2v3v4v5\ntrue\n[["AA", 2.5], ["BB", 1180591620717411303425]]'));

test('endless recursion raises, however it goes round', () => prints(`require 'kagari'
  require 'json'
  def plain = plain + 1
  def by_block = [1].each { by_block }
  def by_send = public_method(:to_s).then { send(:by_send) }
  def by_eval = eval('by_eval')
  def by_sort = [1, 2].sort_by { by_sort }
  def by_gsub = 'a'.gsub(/a/) { by_gsub }
  class Egg; def initialize = Egg.new; def self.to_s = "#{self}"; end
  class Hen < Sprite; def update = Sprite.update(self); end
  def by_new = Egg.new
  def by_text = "#{Egg}"
  def by_engine = Hen.new.update
  DEEP = 50_000.times.reduce([]) { |inner, _| [inner] }
  def by_marshal = Marshal.dump(DEEP)
  def by_hash = DEEP.hash
  def by_json = JSON.parse('[' * 100_000, max_nesting: false)
  ways = %i[plain by_block by_send by_eval by_sort by_gsub by_new by_text by_engine by_marshal by_hash by_json]
  attempt = ->(way) { begin; send(way); way; rescue SystemStackError; nil; end }
  p (ways * 2).filter_map(&attempt), Fiber.new { (ways * 2).filter_map(&attempt) }.resume
  def deep(levels) = levels == 0 ? :bottom : [1].each { return deep(levels - 1) }
  puts deep(200)`, '[]\n[]\nbottom'));

test('what a browser lacks is named at the call', () => prints(`
  [-> { Thread.new {} }, -> { require 'sock' + 'et' }, -> { \`ls\` }].each do |call|
    call.call
  rescue ScriptError => e
    puts e.message
  end`, `Thread.new: a browser has no threads; use a Fiber
cannot load socket: a browser has no sockets
\`: a browser cannot start another program`));
