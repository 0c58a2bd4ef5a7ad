# frozen_string_literal: true

require_relative '../support/packing'

# What goes in beside the game: Kagari, the standard library, gems, fonts and notices.
class PackLibrariesTest < Minitest::Test
  include PackingHelper

  SITE = 'runtime/lib/ruby/site_ruby/3.3.0'

  def standard = tree(packed('runtime/lib/ruby/3.3.0'))
  def gems = Dir.glob('*', base: packed('runtime/lib/ruby/gems'))
  def assets = tree(packed("#{SITE}/kagari/assets"))

  def install(name, version = '1.0', source: '', needs: [], native: false)
    spec = Gem::Specification.new(name, version) do |gem|
      gem.summary = name
      gem.authors = ['A']
      gem.platform = Gem::Platform.local if native
      needs.each { gem.add_dependency(*_1) }
    end
    texts = { "lib/#{name}.rb" => source, 'LICENSE.txt' => "of #{name}", 'test/a_test.rb' => '',
              'data/a' => '' }
    PackingHelper.write_tree(path('gems'), "specifications/#{spec.full_name}.gemspec" => spec.to_ruby,
                                           **texts.transform_keys { "gems/#{spec.full_name}/#{_1}" })
  end

  def pack_with_gems
    env = { 'GEM_PATH' => [path('gems'), *Gem.path].join(File::PATH_SEPARATOR) }
    kagari('pack', 'my_game', '--linux', env:)
  end

  def test_it_has_the_runtime_one_binding_and_every_notice
    pack!

    assert_equal %w[game-files licenses my_game runtime], Dir.children(packed).sort
    assert_equal %w[sdl.txt versions.txt], tree(packed('licenses'))
    assert_equal %w[3.3/kagari_native.so engine], tree(packed("#{SITE}/kagari/native"))
    ['runtime/lib/core', "#{SITE}/kagari.rb", "#{SITE}/dxruby.rb"].each { assert_path_exists packed(_1) }
  end

  def test_it_takes_only_the_libraries_that_are_required_and_theirs
    pack!
    always = standard

    assert_equal %w[ARCH/enc/euc_jp.so ARCH/rbconfig.rb set.rb], always
    files 'a/b.rb' => %(require("json") # require 'yaml'\nputs "require 'yaml'"),
          'd.rb' => "=begin\nrequire 'yaml'\n=end\n",
          'C.RB' => "\uFEFFautoload :CSV, 'csv'\r\n__END__\r\nrequire 'yaml'"
    pack!

    assert_equal %w[ARCH/json/ext.so csv.rb json.rb json/common.rb ostruct.rb time.rb], standard - always
  end

  def test_a_computed_name_takes_them_all_but_a_computed_path_does_not
    files 'main.rb' => "require File.expand_path('a', __dir__)\nDir['*.rb'].each { require_relative _1 }"
    pack!

    refute_includes standard, 'yaml.rb'
    files 'main.rb' => '%w[yaml].each { |name| require name }'
    pack!

    assert_includes standard, 'yaml.rb'
    refute_includes standard, 'rubygems.rb'
  end

  def test_a_script_does_not_hide_the_library_of_its_name
    files 'main.rb' => "require 'logger'\nGem::Version", 'scenes/logger.rb' => ''
    pack!

    assert_empty %w[logger.rb rubygems.rb] - standard
  end

  def test_scripts_are_found_as_on_windows
    files 'main.rb' => "require 'DXRuby'\nrequire './ayame.so'\nrequire '.\\\\Lib\\\\ship'\n" \
                       "require 'enemy'\nrequire 'thread'\nrequire 'Win32API'\nrequire 'bundler/setup'",
          'lib/Ship.rb' => "require_relative '../main'", 'lib/enemy.rb' => ''

    assert_empty pack!.err
  end

  def test_what_the_game_cannot_start_without_is_refused
    write 'shared.rb', ''
    files 'secret.rb' => '', '.gitignore' => 'secret.rb', 'fast.so' => '', 'main.rb' => "require_relative 'a'"
    { "require 'no_such_library'" => /a.rb:2 requires no_such_library, which is not in/,
      "require_relative 'secret'" => /requires secret, which is left out \(named in .gitignore\)/,
      "require_relative '../shared'" => /outside the game's folder.*--root/,
      "require './fast'" => /is a native extension/,
      "require './b'" => /does not exist/ }.each do |line, message|
      files 'a.rb' => "# First.\n#{line}"
      assert_not_packed(message) { pack }
    end
  end

  def test_what_the_game_may_do_without_is_a_warning
    files 'main.rb' => "require 'no_debugger' if $DEBUG", 'tools/atlas.rb' => "require 'no_magick'"

    assert_equal %w[no_debugger no_magick], pack!.err.scan(/warning: .* requires (\w+)/).flatten
  end

  def test_pure_gems_come_with_what_they_need_and_their_licences
    install 'dice', source: "require 'csv'", needs: [['pips', '< 2']]
    %w[1.5 2.0].each { install 'pips', _1 }
    install 'unused'
    files 'main.rb' => "require 'dice'"

    assert_match(/gems +dice 1.0, pips 1.5$/, pack_with_gems.out)
    assert_equal %w[dice-1.0 pips-1.5], gems
    assert_equal %w[LICENSE.txt data/a lib/dice.rb], tree(packed('runtime/lib/ruby/gems/dice-1.0'))
    assert_equal 'of pips', File.read(packed('licenses/pips-1.5/LICENSE.txt'))
    assert_includes standard, 'csv.rb'
  end

  def test_a_native_gem_is_named
    install 'turbo', native: true
    install 'car', needs: [['turbo']]
    { 'turbo' => /main.rb:1 requires turbo: turbo 1.0 is a native gem/,
      'car' => /requires car, and car needs turbo: turbo 1.0 is a native gem/ }.each do |name, message|
      files 'main.rb' => "require '#{name}'"
      assert_not_packed(message) { pack_with_gems }
    end
    files 'main.rb' => "begin\nrequire 'turbo'\nrescue LoadError\nend"

    assert_match(/warning: .*turbo 1.0 is a native gem/, pack_with_gems.err)
    assert_empty gems
  end

  def test_the_gemfile_chooses_the_versions
    skip 'needs Bundler' unless $LOAD_PATH.resolve_feature_path('bundler')
    %w[1.0 2.0].each { install 'dice', _1 }
    install 'linter', native: true
    files 'main.rb' => "require 'bundler'\nBundler.require",
          'Gemfile' => "gem 'dxruby'\ngem 'dice', '1.0'\ngem 'linter', group: :development"

    assert_empty pack_with_gems.err
    assert_equal ['dice-1.0'], gems
    assert_equal %w[dxruby dice], Internal::Packed::Manifest.read(packed).all('require')
    files 'Gemfile' => "gem 'dice', '3.0'"
    assert_not_packed(/Bundler cannot use the Gemfile: .*dice/) { pack_with_gems }
  end

  def test_fonts_and_the_sound_font_come_when_they_are_needed
    { '' => [], "Font.new(9, 'ＭＳ 明朝')" => %w[fonts/ume-tmo3.ttf], "'MS PMincho'" => %w[fonts/ume-pmo3.ttf],
      "'ＭＳ ゴシック'".encode('CP932') => %w[fonts/ume-tgo4.ttf],
      "['ＭＳ Ｐゴシック', 'IPAMincho']" => [] }.each do |source, added|
      files 'main.rb' => source
      pack!

      assert_equal ['fonts/ume-pgo4.ttf', *added], assets
    end
    files 'music.wav' => "MThd\0\0\0\6"
    pack!

    assert_includes assets, 'sound-font.sf2'
  end
end
