# frozen_string_literal: true

# Makes a page that has whole folders of this machine, its fonts, and all of Ruby's library.
# Usage: ruby pack_tree.rb OUT PLACE=FOLDER...

require_relative '../../../lib/kagari/internal/pack'

module Kagari
  module Internal
    FONTS = ['IPAPGothic', 'IPAGothic', 'IPAPMincho', 'IPAMincho', 'Liberation Sans', 'Liberation Serif',
             'Liberation Mono', 'DejaVu Sans'].freeze

    out, *trees = ARGV
    runtime = Runtimes.find(Pack::Web::PLATFORM) or abort 'there is no runtime: run bin/release --runtime web'
    files = Pack::Contents.new
    files.copy(Pack.files_in(runtime.ruby).reject { |name, _| name.end_with?('.so') }, to: 'ruby')
    minitest = Gem::Specification.find_by_name('minitest').full_require_paths.first
    files.copy(Pack.files_in(minitest), to: Pack::Web::SITE)
    files.add(Packed::Manifest::PATH, bytes: Packed::Manifest.new([%w[name tests], %w[mark 0]]).to_s)
    trees.map { _1.split('=', 2) }.each do |place, path|
      File.file?(path) ? files.add(place, path:) : files.copy(Pack.files_in(path), to: place)
    end

    page = Pack::Web::Page.new(Identity.new('tests', '0'), icon: '', touch: nil)
    page.add_module("#{runtime.folder}/game.js", "#{runtime.folder}/game.wasm.gz")
    page.add_files(files)
    page.add_assets('sound-font.sf2' => "#{runtime.assets}/sound-font.sf2")
    FONTS.each do |family|
      file = IO.popen(['fc-match', '-f', '%{file}', family], &:read)
      page.add_later("/usr/share/fonts/#{family}.ttf", file)
    end
    contents = page.contents(folder: '/game', environment: Pack::Web::ENVIRONMENT,
                             arguments: %w[ruby --disable=gems -EUTF-8 -I/game/lib --])
    Pack::Output.new(*File.split(out)).write(contents)
  end
end
