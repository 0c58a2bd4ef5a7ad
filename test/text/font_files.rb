# frozen_string_literal: true

# Writes TrueType fonts whose only glyph is a bar, so that its width tells which face was chosen.
module FontFiles
  ENGLISH = 0x409
  JAPANESE = 0x411
  INSTANCES = { 'Thin' => 100, 'Regular' => 400, 'Bold' => 700 }.freeze

  # `names` maps a name ID, or an ID and a language, to its text. `stem` is in thousandths of the em.
  def bar_font(names, stem: 100, weight: 400, character: 'A', **more_tables)
    glyph = [1, 100, 0, 100 + stem, 700, 3, 0, 1, 1, 1, 1, 100, 0, stem, 0, 0, 700, 0, -700]
            .pack('s>5nnC4s>8')
    sfnt('OS/2': [1, 800, weight, 5, 0x40, 32, 0xFFFF, 800, -200, 0, 800, 200, 1, 0].pack('n4x54n8NN'),
         cmap: [0, 1, 3, 1, 12, 6, 12, 0, character.ord, 1, 1].pack('n4Nn6'),
         glyf: glyph, loca: [0, 0, glyph.size / 2].pack('n*'), name: name_table(names),
         head: [0x10000, 0x10000, 0, 0x5F0F3CF5, 3, 1000, 0, 0, 1000, 700, 0, 8, 2, 0, 0].pack('N4nnx16n9'),
         hhea: [0x10000, 800, -200, 0, 1000, 0, 0, 1000, 1, 2].pack('Nn8x14n'),
         hmtx: [1000, 0, 1000, 100].pack('n*'), maxp: [0x10000, 2, 4, 1, 0, 0, 2].pack('Nn6x16'),
         post: [0x30000].pack('Nx28'), **more_tables)
  end

  # Its default is Thin, as Noto Sans JP's is. The bar is 50 wide there, 350 in Regular and 650 in Bold.
  def variable_font(family)
    axis = [1, 0, 16, 2, 1, 20, INSTANCES.size, 8, 'wght', 100 << 16, 100 << 16, 900 << 16, 0, 256]
           .pack('n8a4N3nn')
    instances = INSTANCES.values.map.with_index(257) { |weight, name| [name, 0, weight << 16].pack('nnN') }
    deltas = [1, 10, 19, 0xA000, 0x4000, 0, 0x47, 0, 0, 800, 800, 0, 0, 0, 0, 0x87].pack('n5CCn8Cx')
    names = { 1 => "#{family} Thin", 2 => 'Regular', 16 => family, 17 => 'Thin', 256 => 'Weight' }
    INSTANCES.each_key.with_index(257) { |style, id| names[id] = style }
    bar_font(names, stem: 50, weight: 100, fvar: axis + instances.join,
                    gvar: [1, 0, 1, 0, 26, 2, 0, 26, 0, 0, deltas.size / 2].pack('n4NnnNn3') + deltas)
  end

  private

  def name_table(names)
    strings = ''.b
    records = names.map do |(id, language), text|
      bytes = text.encode('UTF-16BE').b
      [3, 1, language || ENGLISH, id, bytes.size, strings.size].pack('n*').tap { strings << bytes }
    end
    [0, names.size, 6 + (12 * names.size)].pack('n*') + records.join + strings
  end

  def sfnt(tables)
    body = ''.b
    directory = tables.sort.map do |tag, bytes|
      start = 12 + (16 * tables.size) + body.size
      body << bytes << ("\0" * (-bytes.size % 4))
      [tag.name, 0, start, bytes.size].pack('a4N3')
    end
    [0x10000, tables.size].pack('Nnx6') + directory.join + body
  end
end
