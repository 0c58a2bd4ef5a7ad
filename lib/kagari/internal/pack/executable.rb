# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # Gives the Windows launcher its icon and manifest, as one more section of its PE file.
      class Executable
        ICON = 3
        ICON_GROUP = 14
        MANIFEST = 24
        ENGLISH = 0x409
        SUBTABLE = 0x8000_0000
        READABLE_DATA = 0x4000_0040
        SECTION_HEADER = 40
        # From the start of the PE header.
        SECTION_COUNT, OPTIONAL_SIZE, OPTIONAL = 6, 20, 24
        MEMORY_ALIGNMENT, FILE_ALIGNMENT, IMAGE_SIZE, HEADERS_SIZE, CHECKSUM, RESOURCES = 56, 60, 80, 84, 88,
152

        # With UTF-8 as its code page, Ruby finds its library in a folder of any language.
        MANIFEST_TEXT = <<~XML
          <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
          <assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
            <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>
              <requestedExecutionLevel level="asInvoker" uiAccess="false"/>
            </requestedPrivileges></security></trustInfo>
            <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1"><application>
              <supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/>
            </application></compatibility>
            <application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
              <activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
              <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
            </windowsSettings></application>
          </assembly>
        XML

        def initialize(bytes)
          @bytes = bytes.b
          @header = @bytes[60, 4].to_s.unpack1('V').to_i
          raise Error, 'the Windows launcher is damaged; install Kagari again' unless @bytes[@header,
                                                                                             4] == "PE\0\0"
        end

        # +images+ are [the first 12 bytes of its row in an .ico file, its data]. Returns the new file.
        def with_icon(images)
          rows = images.each_with_index.map { |(row, _), index| [row, index + 1].pack('a12v') }
          with_resources(ICON => images.map(&:last), ICON_GROUP => [[0, 1, rows.size].pack('v3') + rows.join],
                         MANIFEST => [MANIFEST_TEXT])
        end

        private

        def short(offset) = @bytes.unpack1('v', offset: @header + offset).to_i
        def long(offset) = @bytes.unpack1('V', offset: @header + offset).to_i
        def aligned(size, unit) = size + (-size % unit)
        def padded(bytes, unit) = bytes.b.ljust(aligned(bytes.bytesize, unit), "\0")

        def with_resources(resources)
          address = long(IMAGE_SIZE)
          section = section_of(resources, address)
          file = padded(@bytes, long(FILE_ALIGNMENT))
          data = padded(section, long(FILE_ALIGNMENT))
          header = ['.rsrc', section.size, address, data.size, file.size, READABLE_DATA].pack('a8V4x12V')
          { SECTION_COUNT => [short(SECTION_COUNT) + 1].pack('v'), CHECKSUM => [0].pack('V'),
            IMAGE_SIZE => [address + aligned(section.size, long(MEMORY_ALIGNMENT))].pack('V'),
            RESOURCES => [address, section.size].pack('V2'), **earlier_name, free_row => header }
            .each { |offset, bytes| file[@header + offset, bytes.size] = bytes }
          file + data
        end

        def row(index) = OPTIONAL + short(OPTIONAL_SIZE) + (index * SECTION_HEADER)

        def free_row
          offset = row(short(SECTION_COUNT))
          return offset if @header + offset + SECTION_HEADER <= long(HEADERS_SIZE)

          raise Error, 'the Windows launcher has no room for an icon'
        end

        # The compiler adds a manifest of its own, which tools that go by a section's name would find first.
        def earlier_name
          offsets = Array.new(short(SECTION_COUNT)) { row(_1) }
          offsets.select { @bytes[@header + _1, 6] == ".rsrc\0" }.to_h { [_1, ".unused\0"] }
        end

        # A tree of tables, by type, number and language. Each leaf is a language table, a data entry and the
        # data.
        def section_of(resources, address)
          section = table(resources.keys)
          resources.each_value.with_index do |items, type|
            numbers = link(section, 0, type, table((1..items.size).to_a))
            items.each_with_index do |data, index|
              languages = link(section, numbers, index, table([ENGLISH]))
              entry = [address + section.size + 16, data.bytesize, 0, 0].pack('V4')
              link(section, languages, 0, entry + padded(data, 8), 0)
            end
          end
          section
        end

        def table(numbers) = [numbers.size].pack('x14v') + numbers.map { [_1].pack('Vx4') }.join

        # Appends the bytes, and has a row of the table at +parent+ point to them. Returns where they are.
        def link(section, parent, index, bytes, flag = SUBTABLE)
          offset = section.size
          section[parent + 20 + (index * 8), 4] = [offset | flag].pack('V')
          section << bytes
          offset
        end
      end
    end
  end
end
