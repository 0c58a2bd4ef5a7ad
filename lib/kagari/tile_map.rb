# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/tile_legend'
require_relative 'tile_map/layer'
require_relative 'tile_map/placed'

module Kagari
  # A level that draws itself, and that bodies, particles, ropes and gaits collide with. See docs/maps.md.
  #
  #   map = add Kagari::TileMap.load('level.tmx')
  #   add map.spawn('Coin'), :coins
  class TileMap
    # Lets a String find a property, whose name is a Symbol.
    BY_STRING = ->(properties, name) { properties[name.to_sym] if name.is_a?(String) }
    private_constant :BY_STRING

    # Reads a map of Tiled's, or a level of LDtk's.
    def self.load(path, **options)
      Internal::Keywords.check(options, %i[solid level], 'TileMap.load')
      allocate.__send__(:start).__send__(:read_file, path, options)
    end

    # Where it lies and how large it is, in pixels.
    attr_reader :x, :y, :width, :height, :tile_width, :tile_height

    attr_reader :z, :properties

    # +rows+ is text, or an Array of rows, each of which is text or an Array.
    def initialize(rows, **options)
      Internal::Keywords.check(options, %i[size tiles solid one_way shapes at], 'TileMap.new')
      start
      legend = Internal::TileLegend.new(options)
      places = []
      cells = Internal::TileRows.pack(rows) { |row, y| legend.numbers_of(row) { |x, cell| places << [x, y, cell] } }
      build(cells, legend.size, options.fetch(:at, [0, 0]), legend.tiles)
      @legend = legend
      measure
      @objects = places.map.with_index(1) { |(column, row, cell), id| placed(id, column, row, cell) }.freeze
    end

    # [left, top, right, bottom], as a Camera takes.
    def bounds = [x, y, x + width, y + height]

    def z=(z)
      @z = Internal::Expect.number(z, 'z')
    end

    # Moves the animated tiles on. Until it is first called they keep the window's time.
    def update
      @frame = (@frame || 0) + 1
      self
    end

    # On the window, or on a RenderTarget.
    def draw(target = nil) = draw_at(target, z, @frame || Internal::Platform.frames_presented)

    # The tile's number, or what was written in that cell. nil if it is empty.
    def [](column, row) = read_cell(column, row, nil)

    def []=(column, row, tile)
      write_cell(column, row, tile, nil)
    end

    def layers = Array.new(layer_count) { |index| Layer.new(self, index) }
    def layer(name) = Layer.new(self, layer_named(name))

    # All of them, or those with a type or a name, or if there are none, those in a layer of that name.
    def objects(kind = nil)
      return @objects if kind.nil?

      name = name_of(kind)
      found = @objects.select { |each| each.type == name || each.name == name }
      found.empty? ? @objects.select { |each| each.layer == name } : found
    end

    # The first of a kind, or the one with that id.
    def object(kind)
      name = name_of(kind)
      found = @objects.find { |each| each.id == kind } || objects(name).first
      found || Internal::Keywords.choose(name, kinds, 'object')
    end

    # What the block makes of each object of a kind, which the map then no longer draws. With no block, a
    # class makes its own instances, and a name gives Sprites.
    def spawn(kind, &make)
      name = name_of(kind)
      hide_objects(name)
      @spawned |= [name]
      return objects(name).map(&make) if make

      objects(name).map { |each| kind.is_a?(Class) ? kind.public_send(:new, each) : each.to_sprite }
    end

    def inspect = "#<#{self.class} #{columns}x#{rows}>"

    private

    def initialize_copy(original)
      copy(original)
      @legend = @legend.dup
    end

    def start
      @z = 0
      @frame = @legend = nil
      @spawned = []
      @layer_changes = {}
      self
    end

    def read_file(path, options)
      solid = options[:solid]
      read(path, solid == false ? [] : solid && [*solid], options[:level])
      measure
      @objects = object_fields.map { |fields| Placed.__send__(:from_fields, fields) }.freeze
      self
    end

    # What the game has spawned and set stays so.
    def reload(path, options)
      read_file(path, options)
      @spawned.each { |name| hide_objects(name) }
      layers.each do |layer|
        @layer_changes.each do |(name, key), value|
          layer.public_send(:"#{key}=", value) if name == layer.name
        end
      end
    end

    def measure
      @x, @y, @width, @height, @tile_width, @tile_height = measures.map { Placed.__send__(:plain, _1) }
      @properties = own_properties
    end

    def placed(id, column, row, cell)
      left, top = x + (column * tile_width), y + (row * tile_height)
      right, bottom = left + tile_width, top + tile_height
      corners = [Vec[left, top], Vec[right, top], Vec[right, bottom], Vec[left, bottom]]
      Placed.new(id, '', cell.to_s, '', left, top, tile_width, tile_height, 0, :rectangle, corners,
                 nil, [], [], '', true, {})
    end

    def kinds = @objects.flat_map { |each| [each.type, each.name] }.uniq - ['']

    def name_of(kind)
      return kind.name.to_s.split('::').last.to_s if kind.is_a?(Class)
      return kind.to_s if kind.is_a?(Symbol) || kind.is_a?(Integer)

      Internal::Expect.kind(kind, String, 'a kind', 'a name or a class')
    end

    def read_cell(column, row, layer)
      number = tile(column, row, layer)
      @legend&.cell_of(number) || number unless number.zero?
    end

    def write_cell(column, row, cell, layer)
      number = @legend&.number_for(cell) { |fields| add_tile(fields) } || cell || 0
      set_tile(column, row, Internal::Expect.kind(number, Integer, 'a tile', 'its number or nil'), layer)
    end

    def change_layer(index, key, value)
      apply_layer_setting(index, key, value)
      @layer_changes = @layer_changes.merge([layer_setting(index, :name), key] => value)
    end
  end
end
