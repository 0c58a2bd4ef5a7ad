# frozen_string_literal: true

require 'json'
require_relative '../support/packing'

# What `kagari pack --web` writes, with a runtime of a few bytes. bin/test-web plays real packs.
class WebPackingTest < Minitest::Test
  include PackingHelper

  RUNTIME = { 'game.js' => 'script', 'game.wasm.gz' => Zlib.gzip('module'), 'licenses/versions.txt' => '',
              **STANDARD }.freeze

  def setup = PackingHelper.write_tree("#{PackingHelper.runtimes}/web", RUNTIME)
  def site(name = '') = packed(name, system: 'web')
  def page = File.read(Dir[path('my_game/dist/*/index.html')].first, encoding: 'UTF-8')
  def game = JSON.parse(page[%r{<script type="application/json" id="game">(.*?)</script>}, 1])
  def unzipped(download) = Zlib.gunzip(File.binread(site(download.fetch('url'))))

  # What the game will find, by path. A folder is nil.
  def shipped
    game['archives'].flat_map do |download|
      archive = StringIO.new(unzipped(download))
      JSON.parse(archive.gets).map { |name, size| [name, size && archive.read(size)] }
    end.to_h
  end

  def test_the_game_goes_in_by_the_rules_of_any_pack
    files '絵/火.png' => "\x89\n\0".b, 'save/.gitkeep' => '', '.env' => 'secret', 'main.rb' => "require 'json'"
    pack! '--web'

    assert_equal({ '/game/main.rb' => "require 'json'", '/game/save' => nil,
                   '/game/絵/火.png' => "\x89\n\0".b },
                 shipped.select { |name, _| name.start_with?('/game') })
    assert_includes shipped, '/ruby/lib/ruby/3.3.0/json/common.rb'
    assert_empty shipped.keys.grep(%r{/yaml\.rb|\.so\z|kagari/web/})
    assert_equal ['module', '/game', 'main.rb'],
                 [unzipped(game['wasm']), game['folder'], game['arguments'].last]
  end

  def test_every_address_is_relative_and_leads_to_a_file
    pack! '--web'
    downloads = [game['script'], game['wasm'], *game['archives'], *game['later']]
    addresses = [*page.scan(/(?:href="|src = ')([^"']+)/).flatten, *downloads.map { _1['url'] }]

    assert_empty addresses.grep_v(%r{\Aruntime/})
    assert_empty(addresses.reject { File.file?(site(_1)) })
    assert(downloads.all? { File.size(site(_1['url'])) == _1['size'] })
  end

  def test_the_zip_has_the_page_at_its_top
    pack! '--web'

    assert_equal 'index.html', read('my_game/dist/my_game-web.zip')[30, 10]
  end

  def test_a_new_version_renames_only_what_has_changed_and_keeps_the_saves
    pack! '--web'
    before = game
    files 'main.rb' => '# new'
    pack! '--web'

    assert_equal %w[archives build], game.keys.reject { game[_1] == before[_1] }.sort
    assert_equal before['archives'].first, game['archives'].first
    refute_path_exists site(before['archives'].last['url'])
  end

  def test_fonts_and_instruments_are_downloaded_later
    files 'main.rb' => "Font.new(9, 'ＭＳ 明朝'); Sound.new('a.mid')"
    pack! '--web'

    assert_equal ['Ume Mincho.ttf', 'Ume P Gothic.ttf', 'default-GM.sf2'],
                 game['later'].map { File.basename(_1['path']) }.sort
  end

  def test_names_stay_text
    windows_lacks 'file names with <'
    files '<!--<script>{{game}}.rb' => ''
    pack! '<!--<script>{{game}}.rb', '--web', '--name', 'R&D {{icon}}'

    assert_includes page, '<title>R&amp;D {{icon}}</title>'
    refute_includes page, '<!--'
    assert_equal '<!--<script>{{game}}.rb', game['arguments'].last
  end

  def test_what_a_browser_lacks_is_named
    files 'main.rb' => "Thread.new {}\n# Thread.new\nputs 'Thread.new'\nsystem('cls')\n" \
                       "require 'net/http' if $a"

    assert_equal <<~TEXT, pack!('--web').err.gsub('kagari: warning: ', '')
      main.rb:5 requires net/http, and a browser has no sockets
      main.rb:1 calls Thread.new, and a browser has no threads; use a Fiber
      main.rb:4 calls system, and a browser cannot start another program
    TEXT
    files 'main.rb' => "require 'socket'"

    assert_not_packed(/main.rb:1 requires socket, and a browser has no sockets/) { pack '--web' }
  end

  def test_touch_keys
    { %w[] => nil, %w[--touch] => %w[KeyZ KeyX Space Enter],
      ['--touch-keys', 'a, K_1,escape,A'] => %w[KeyA Digit1 Escape] }.each do |flags, codes|
      pack! '--web', *flags

      assert_equal [codes], [game['touch']]
    end
    assert_not_packed(/not "JUMP"/) { pack '--web', '--touch-keys', 'jump' }
    assert_not_packed(/are for --web/) { pack '--linux', '--serve' }
  end

  def test_a_game_in_cpp_takes_only_the_files_of_its_root
    files 'build/stars.wasm' => 'kagari_present', 'build/stars.js' => '', 'build/other.wasm' => '',
          'build/other.js' => '', 'art/star.png' => 'png'
    pack! 'build/stars.wasm', '--web', '--root', 'art', '--name', 'my_game', '--out', 'dist'

    assert_equal ['kagari_present', { '/game/star.png' => 'png' }], [unzipped(game['wasm']), shipped]
    pack! 'build/stars.wasm', '--web', '--name', 'my_game', '--out', 'dist'

    assert_empty shipped
    assert_not_packed(/not a Kagari game/) { pack 'build/other.wasm', '--web' }
    assert_not_packed(/only with --web/) { pack 'build/stars.wasm', '--linux' }
  end
end
