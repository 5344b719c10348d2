## Parameters


project-curves = 커브
    .help = 경험치, 가격, 드롭률처럼 특정 시스템에 속하지 않는 커브입니다.
named_curve-numbered = 커브 { $number }
named_curve-add = 커브 추가
named_curve-id = ID
    .help = 게임에서 쓰는 식별자입니다. 내보내는 파일의 이름에도 쓰입니다.
named_curve-name = 이름
    .help = Ballast에 표시되는 이름입니다. 비우면 ID가 표시됩니다.
named_curve-curve = 커브
    .help = 커브의 모양을 정하는 키입니다.
named_curve-step = 간격
    .help = 표의 행과 내보내는 샘플의 간격입니다. 비우면 알맞은 값을 고릅니다.
    .blank = 자동
named_curve-rounding = 정수 처리
    .help = 게임이 값을 정수로 만드는 방식입니다. 증감과 누계, 내보내는 샘플도 정수로 바꾼 값으로 계산합니다.
    .none = 하지 않음
    .nearest = 반올림
    .nearest_even = 반올림 (0.5는 짝수로)
    .down = 내림
    .up = 올림
curve-wrap_before = 첫 키 이전
    .help = 첫 키보다 앞에서 커브가 이어지는 방식입니다.
    .hold = 값 유지
    .repeat = 반복
    .ping_pong = 왕복
curve-wrap_after = 마지막 키 이후
    .help = 마지막 키부터 커브가 이어지는 방식입니다. 반복은 그 키의 위치에서 다시 시작합니다.
    .hold = 값 유지
    .repeat = 반복
    .ping_pong = 왕복
key-broken = 핸들 분리
    .help = 키의 두 핸들이 따로 움직이는지 정합니다.

## The page


no-curves = 아직 커브가 없는 프로젝트입니다
no-curves-help = 경험치, 가격, 드롭률 커브를 추가하거나 엔진에서 가져오세요.
new-curve = 새 커브
free-curves = 독립 커브
open-or-paste = 열기·붙여넣기…
open-in-editor = 커브 편집기에서 열기
curve-editor = 커브 편집기
curve-summary = { $name }, 키 { $count }개: { $ends }. 옆의 표에서 값을 볼 수 있습니다.
curve-hint = 더블클릭: 키 추가 · 드래그: 선택 · 휠: 확대 · 우클릭 드래그: 화면 이동
ghost = 수정 전
curve-gestures = 빈 곳을 드래그하면 키를 여러 개 고르고, 키에서 Ctrl+A를 누르면 모두 고릅니다. 휠은 확대·축소이며 Shift는 가로만, Alt는 세로만 바꿉니다. 우클릭이나 Alt 드래그로 화면을 옮기고, F로 전체를 봅니다.
at-x = 위치 { $x }
zoom-in = 확대 (+)
zoom-out = 축소 (−)
frame-all = 전체 보기
frame-all-help = 모든 키가 보이게 맞춥니다 (F).
log-axis = 로그 축
log-axis-help = 같은 비율을 같은 간격으로 그려서 일정한 성장이 직선이 됩니다. 0 이하의 값은 아래쪽 끝에 놓입니다.
picture-help = 이 차트를 이미지로 저장합니다.
picture-failed = 브라우저가 이미지를 만들지 못했습니다.

## Keys


keys-selected = { $count }개 선택
shared-value = 선택한 키의 값
    .help = 숫자를 입력하면 선택한 키가 모두 그 값이 됩니다. *1.1은 각각 10% 올리고, +=5는 5를 더합니다.
remove-key = 키 삭제
type-at-key = 키의 정확한 위치
joined-handles = 핸들 연결
weighted-handles = 가중치 사용
key-slope = 기울기
tangent-help = 드래그하거나 방향키로 움직입니다. Alt를 누르면 반대쪽 핸들과 분리됩니다.
snap = 격자에 맞추기
snap-help = 키와 핸들이 일정한 간격으로 움직입니다. 드래그 중 Ctrl을 누르면 반대로 동작합니다.
snap-x = 가로 간격
snap-y = 세로 간격
snap-step-help = 비우면 확대 배율에 맞춰 정합니다.
automatic = 자동
typed-not-positive = 0보다 큰 수를 입력하세요.

## Table of values


values = 값 표
values-x = 위치
values-difference = 증감
values-total = 누계
values-grand-total = { $x }까지 누계: { $total }
    .levels = { $x }까지 1 간격 누계: { $total }
    .rows = 표에 있는 행의 합: { $total }
values-ratio = 비율
values-cut-short = 표는 10,000행까지만 나옵니다. 간격을 늘리세요.
copy-values = 스프레드시트용 복사
values-copied = 표를 복사했습니다. 스프레드시트에 붙여넣으세요.

## Formulas


formula = 수식
start-from = 수식으로 시작
    .help = 커브의 양 끝을 잇는 수식으로 키를 새로 만듭니다. 만든 뒤에도 키를 계속 고칠 수 있습니다.
choose-formula = 선택…
family-linear = 선형
family-exponential = 지수
family-power = 거듭제곱
    .bend = 지수 값
family-logistic = 로지스틱(S자)
    .bend = 가파름
family-diminishing = 수확 체감
    .bend = 절반 도달점
formula-from-x = 시작 위치
formula-from-y = 시작 값
formula-to-x = 끝 위치
formula-to-y = 끝 값
formula-middle = 중간점
formula-exact = 모든 행을 수식과 일치
    .help = 표의 값이 수식과 같아지도록 키를 추가합니다. 끄면 손으로 다듬기 좋게 키를 몇 개만 만들며, 오차는 값 범위의 0.1% 이내입니다.

## Comparing


compare = 비교
overlay = 겹쳐 보기
    .help = 다른 커브를 이 커브 뒤에 함께 그립니다.
choose-curve = 커브 선택…
remove-overlay = { $name } 숨기기
divisor = 비율 기준
    .help = 적 체력 ÷ 플레이어 DPS처럼 이 커브를 다른 커브로 나눈 비율을 그립니다.
oddities = 급변과 역전
oddities-none = 눈에 띄는 급변이나 역전이 없습니다.
oddity-cliff = { $x }에서 급변: { $from }에서 { $to }까지.
oddity-reversal = { $from } ~ { $to } 구간에서 반대 방향으로 { $by } 변화.

## Bringing curves in


import-curves-title = 커브 가져오기
import-curves-invitation = 파일을 여기에 놓거나 Ctrl+V로 붙여넣으세요.
import-curves-expectation = Unity 인스펙터에서 복사한 커브나 스프레드시트의 두 열을 붙여넣을 수 있습니다. 파일: Unity .asset·.prefab, Godot .tres·.tscn, Unreal CurveTable CSV·JSON.
pasted-curve = 붙여넣은 커브
curves-none = 커브가 들어 있지 않습니다.
curves-binary = 바이너리 파일입니다. Unity에서는 Asset Serialization을 Force Text로 바꾸고, Godot에서는 .tres로 저장하세요.
curves-too-large = 50MB를 넘거나 커브가 2,000개보다 많습니다.
curves-malformed = { $line }행의 형식이 깨졌습니다.
flaw-out-of-order = 키 순서가 어긋났습니다. { $key }번째 키가 앞 키보다 앞에 있습니다.
flaw-too-many-keys = 키가 { $most }개보다 많습니다.
flaw-bad-number = { $line }행: ‘{ $text }’ 값을 숫자로 읽을 수 없습니다.
interpolation = Unreal에서 이 표의 보간 방식은 무엇인가요? 파일에는 적혀 있지 않습니다.
    .linear = 선형
    .constant = 상수
    .cubic = 큐빅
refused-name-disagrees = 숫자({ $number })의 뜻은 ‘{ $meant }’인데 _name에는 ‘{ $name }’ 값이 적혀 있습니다. 둘을 맞추거나 하나를 지우세요.
choose-all = 모두 선택
replace-curve = ‘{ $name }’ 커브 교체
stretch-to-range = 교체할 때 { $from } ~ { $to } 범위에 맞추기
curve-replaced = { $name } 커브를 교체했습니다. 실행 취소로 되돌릴 수 있습니다.
add-curves = 새 커브 { $count }개 추가
curves-added = 커브 { $count }개를 추가했습니다.

## Fitting


fit-title = 값으로 커브 만들기
fitting = 피팅 중…
points-read = 점 { $count }개를 읽었습니다.
points-too-few = 숫자가 있는 행이 둘 이상 필요합니다.
points-too-many-columns = 열이 { $count }개입니다. 위치와 값, 두 열만 복사하세요. 적 목록은 스폰 페이지에서 가져옵니다.
points-out-of-order = { $line }행의 위치 순서가 어긋났습니다. 앞 행보다 커야 합니다.
tolerance = 허용 오차
    .help = 최소 키 커브가 각 점에서 벗어나도 되는 정도입니다(값 범위 대비 비율).
of-range = % (범위 대비)
every-value = 모든 값 그대로 유지
    .help = 점마다 키를 두고 직선으로 잇습니다. 피팅하려면 아래에서 고르세요.
fewest-keys = 최소 키: { $count }개
best-formula = { $name } (가장 잘 맞는 수식)
worst-error = 최대 오차 { $error }

## Sending curves out


export-curve = 엔진으로 보내기…
export-curve-title = { $name } 내보내기
export-unrounded = 정수 처리 전의 값을 내보냅니다. 게임에서 표와 같은 방식으로 정수 처리하세요.
copy = 복사
copied = 복사했습니다.
download = 내려받기
written-rows = 모든 행이 표와 일치
    .missed = { $count }개 행이 다를 수 있음(위치 { $x }: 표 { $wanted }, 엔진 { $given })
written-between = 행 사이 오차는 값의 { $error } 이내
written-scaled = 위치 0 ~ 1이 { $first } ~ { $last }에 해당합니다.
written-unwrapped = 반복을 지원하지 않아 { $first } ~ { $last } 바깥은 평평합니다.
format-unity-clipboard = Unity (클립보드)
    .help = 인스펙터에서 커브 이름을 우클릭하고 Paste를 고르세요.
format-unity-preset = Unity 프리셋 라이브러리
    .help = 파일을 Editor 폴더에 넣으면 커브 편집기의 프리셋에 나타납니다.
format-godot = Godot 4.4 이상
    .help = 커브의 원래 범위를 그대로 쓰는 Curve 리소스입니다.
format-godot-unit = Godot 4.0 ~ 4.3
    .help = sample()로 읽는 Curve 리소스입니다.
format-godot-3 = Godot 3
    .help = interpolate()로 읽는 Curve 리소스입니다.
format-unreal-csv = Unreal CurveTable (CSV)
    .help = 선형 보간 CurveTable로 임포트하세요.
format-unreal-json = Unreal CurveTable (JSON)
    .help = 같은 표를 JSON으로 저장합니다.
format-csv = CSV
    .help = 위치·값 두 열입니다(선형 보간).

## Files in the way of an export


folder-unseen = 아무것도 쓰지 않았습니다. 폴더의 파일 { $count }개에 Ballast가 쓰거나 가져온 적 없는 내용이 있습니다: { $names }. 그 내용을 지키려면 먼저 가져오세요.
    .keep = 나머지만 쓰기
    .replace = 파일 { $count }개 덮어쓰기
