# What the painters of examples/platformer share. They need rsvg-convert (librsvg2-bin).
require_relative '../../showcase/art/svg'

ART = '../../platformer/art'.freeze
DEFINITIONS = [
  gradient(:dusk, :down, '#191a4a', '#3a2a72', '#8a3f86', '#e8707a', '#ffb680', '#ffd9a0'),
  gradient(:halo, :round, '#fff0c8 0.75', '#ffc090 0.3', '#ff9080 0.08', '#ff9080 0'),
  gradient(:sun, :down, '#fffbe6', '#ffd9a0'),
  gradient(:cloud, :down, '#b76a9c 0.55', '#ffc4a0 0.65'),
  gradient(:far, :down, '#6c4a94', '#b0648e', '#e88f88', '#e88f88'),
  gradient(:middle, :down, '#53397e', '#7c4884', '#b8668a'),
  gradient(:near, :down, '#35295f', '#452f69', '#6f4078'),
  gradient(:fur, :down, '#ffffff', '#ffeede'),
  gradient(:tail, :across, '#ff5a2e', '#ffb050', '#fff6ea', '#ffffff'),
  gradient(:stone, :down, '#c3bcd8', '#8a82ac', '#5a527e'),
  gradient(:lacquer, :across, '#ff6a48', '#e03a34', '#a82236'),
  gradient(:wood, :down, '#e0a468', '#a8683e', '#7a4630'),
  gradient(:cold, :round, '#9ff4ff 0.7', '#50b0ff 0.22', '#4080ff 0'),
  gradient(:spirit, :down, '#4aa8ff', '#6ae0ff', '#b8faff'),
  gradient(:ember, :round, '#fffbe0', '#ffc040', '#ff5a20')
].join
DARK = '#22142e'.freeze
INK = edge(DARK, 1.6)
BOLD_INK = edge(DARK, 2.4)

def picture(name, width, height, *parts) = paint("#{ART}/#{name}", width, height, parts.join)

def box(x, y, width, height, paint, extra = '')
  %(<rect x="#{x}" y="#{y}" width="#{width}" height="#{height}" #{fill(paint)} #{extra}/>)
end

# Pictures side by side, each cut off at the edges of its own square.
def grid(name, size, columns, cells)
  squares = cells.each_with_index.map do |cell, i|
    y, x = i.divmod(columns).map { _1 * size }
    %(<svg x="#{x}" y="#{y}" width="#{size}" height="#{size}">#{[cell].join}</svg>)
  end
  picture name, columns * size, cells.size.fdiv(columns).ceil * size, squares
end
