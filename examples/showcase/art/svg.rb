# Short names for the pieces of SVG that paint.rb uses.

def paint(name, width, height, body)
  svg = %(<svg xmlns="http://www.w3.org/2000/svg" width="#{width}" height="#{height}">
          #{DEFINITIONS}#{body}</svg>)
  IO.popen(['rsvg-convert', '-o', File.join(__dir__, "#{name}.png")], 'w') { |pipe| pipe.write(svg) }
  abort "could not paint #{name}" unless Process.last_status.success?
end

# Each colour is "#rrggbb" or "#rrggbb opacity", and they are evenly spaced.
def gradient(id, shape, *colors)
  stops = colors.each_with_index.map do |color, i|
    rgb, opacity = color.split
    %(<stop offset="#{i.fdiv(colors.size - 1)}" stop-color="#{rgb}" stop-opacity="#{opacity || 1}"/>)
  end
  tag, axis = { down: ['linearGradient', 'x2="0" y2="1"'], across: ['linearGradient', ''],
                round: ['radialGradient', ''] }.fetch(shape)
  %(<#{tag} id="#{id}" #{axis}>#{stops.join}</#{tag}>)
end

def fill(paint) = %(fill="#{paint.is_a?(Symbol) ? "url(##{paint})" : paint}")
def path(outline, paint, extra = '') = %(<path d="#{outline}" #{fill(paint)} #{extra}/>)

def disc(x, y, radius, paint, extra = '')
  %(<circle cx="#{x}" cy="#{y}" r="#{radius}" #{fill(paint)} #{extra}/>)
end

def oval(x, y, rx, ry, paint) = %(<ellipse cx="#{x}" cy="#{y}" rx="#{rx}" ry="#{ry}" #{fill(paint)}/>)

def edge(color, width)
  %(stroke="#{color}" stroke-width="#{width}" stroke-linejoin="round" stroke-linecap="round")
end

def line(outline, color, width) = path(outline, 'none', edge(color, width))
def moved(transform, *parts) = %(<g transform="#{transform}">#{parts.join}</g>)
def both_sides(*parts) = parts.join + moved('scale(-1 1)', *parts)
def above_and_below(*parts) = parts.join + moved('scale(1 -1)', *parts)

# The block is given the phase of each frame, in radians, and draws round the frame's middle.
def sheet(name, count, size)
  frames = Array.new(count) do |i|
    moved("translate(#{(i + 0.5) * size} #{size / 2})", yield(2 * Math::PI * i / count))
  end
  paint name, count * size, size, frames.join
end
