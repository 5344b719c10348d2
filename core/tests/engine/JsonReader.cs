// Reads JSON as Unity's JsonUtility does: into the public fields of serialisable classes, with an enum as its number,
// and with no field left null. Unlike it, this fails on a value that no field takes, which would be lost in silence.

using System;
using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Text;

sealed class JsonReader
{
    readonly string text;
    int at;

    JsonReader(string text) { this.text = text; }

    public static T FromJson<T>(string text) => (T)new JsonReader(text).Read(typeof(T));

    static object Blank(Type type)
    {
        if (type == typeof(string)) return "";
        if (type.IsArray) return Array.CreateInstance(type.GetElementType(), 0);
        object value = Activator.CreateInstance(type);
        if (type.IsValueType) return value;
        if (!type.IsSerializable) throw new FormatException(type + " is not serialisable");
        foreach (FieldInfo field in type.GetFields(BindingFlags.Public | BindingFlags.Instance))
        {
            field.SetValue(value, Blank(field.FieldType));
        }
        return value;
    }

    object Read(Type type)
    {
        if (type == typeof(string)) return ReadText();
        if (type == typeof(bool)) return bool.Parse(ReadWord());
        if (type.IsEnum) return Enum.ToObject(type, int.Parse(ReadWord(), CultureInfo.InvariantCulture));
        if (type.IsPrimitive) return Convert.ChangeType(ReadWord(), type, CultureInfo.InvariantCulture);
        if (type.IsArray)
        {
            var items = new ArrayList();
            for (Expect('['); !Take(']'); Take(',')) items.Add(Read(type.GetElementType()));
            return items.ToArray(type.GetElementType());
        }

        object record = Blank(type);
        for (Expect('{'); !Take('}'); Take(','))
        {
            string name = ReadText();
            FieldInfo field = type.GetField(name);
            if (field == null) throw new FormatException(type + " has no field " + name);
            Expect(':');
            field.SetValue(record, Read(field.FieldType));
        }
        return record;
    }

    string ReadText()
    {
        var read = new StringBuilder();
        for (Expect('"'); text[at] != '"'; at++)
        {
            if (text[at] != '\\') read.Append(text[at]);
            else if (text[++at] != 'u') read.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(text[at])]);
            else read.Append((char)Convert.ToInt32(text.Substring((at += 4) - 3, 4), 16));
        }
        at++;
        return read.ToString();
    }

    string ReadWord()
    {
        SkipSpace();
        int start = at;
        while (char.IsLetterOrDigit(text[at]) || "+-.".IndexOf(text[at]) >= 0) at++;
        return text.Substring(start, at - start);
    }

    void SkipSpace()
    {
        while (char.IsWhiteSpace(text[at])) at++;
    }

    bool Take(char mark)
    {
        SkipSpace();
        if (text[at] != mark) return false;
        at++;
        return true;
    }

    void Expect(char mark)
    {
        if (!Take(mark)) throw new FormatException("no " + mark + " at " + at);
    }
}
