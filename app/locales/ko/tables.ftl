## Import

import-title-named = { $name } 가져오기
choose-file = 파일 선택…
try-example = 예제로 해 보기
download-example = 예제를 양식으로 내려받기
drop-here = 표, 데이터 폴더, 커브 파일, 프로젝트를 놓으세요
import-reading = { $name } 읽는 중…
pasted-table = 붙여넣은 표
table-empty = 내용이 비어 있습니다.
table-unclosed-quote = { $line }행에서 열린 따옴표가 닫히지 않았습니다.
table-too-many-rows = 행이 한도인 { $most }개보다 많습니다.
table-too-many-columns = 열이 한도인 { $most }개보다 많습니다.
table-too-many-cells = 셀이 한도인 { $most }개보다 많습니다.
encoding-utf-8 = 유니코드 (UTF-8)
encoding-utf-16le = 유니코드 (UTF-16)
encoding-utf-16be = 유니코드 (UTF-16 BE)
encoding-euc-kr = 한국어 (CP949)
encoding-shift-jis = 일본어 (Shift-JIS)
encoding-gbk = 중국어 (GBK)
encoding-windows-1252 = 서유럽어 (1252)
separator = 구분자
separator-comma = 쉼표
separator-semicolon = 세미콜론
separator-tab = 탭
separator-bar = 세로줄
header = 열 이름
header-none = 없음
row = 행
row-numbered = { $number }행
column-numbered = { $number }열
rows-set-aside = 제외한 행 { $count }개: { $groups }.
aside-group = { $reason }({ $lines }행)
aside-title = 제목
aside-header = 추가 머리글
aside-blank = 빈 행
aside-divider = 구분선
aside-comment = 주석
aside-total = 합계
aside-ragged = 셀 수 초과
preview = 미리 보기
column-unused = 사용 안 함
use-column-as = { $name } 열의 용도
question-number = { $column } 열의 ‘{ $cell }’, 어느 쪽인가요?
answer-seconds = { $seconds }초
import-destination = 가져오는 방식
minus-one-is-end = −1은 ‘끝까지’로 해석
adopt-duration = 런 길이를 { $duration }에 맞추고 커브도 함께 조정
bosses-as-events = 보스는 이벤트로 등록: { $names }
import-consequences = 적용되는 내용
import-orphaned = 이벤트가 가리키는 적이 사라집니다: { $names }.
import-renamed = 중복된 ID는 구분해서 가져옵니다: { $names }.
import-assumed = 열이 없거나 비어 있어 가정값을 넣는 항목: { $names }.
import-spawn-title = 표 가져오기
import-spawn-invitation = CSV, TSV, 엑셀, JSON 파일을 여기에 놓거나 스프레드시트의 범위를 붙여넣으세요.
import-spawn-expectation = 적 하나 또는 웨이브 하나가 한 행입니다. 이름과 비용만 있어도 시작할 수 있고, 없는 값은 기본값으로 채웁니다. 파일은 이 컴퓨터 밖으로 나가지 않습니다.
import-reading-size = { $name } 읽는 중({ $megabytes } MB)…
import-working = { $number }개 행 처리 중…
table-instead = 표로 읽기
table-imported = { $name } → { $list }, { $count }개 행. 실행 취소로 되돌릴 수 있습니다.

## Why a table cannot be read

table-binary = 텍스트도 통합 문서도 아닙니다. 표는 CSV, TSV, XLSX, JSON으로 가져오세요.
table-encrypted = 암호나 문서 보안이 걸려 있습니다. 보안을 푼 사본을 저장하거나, 셀을 복사해 여기에 붙여넣으세요.
table-other-workbook = { $ending } 형식의 통합 문서는 읽지 않습니다. .xlsx로 저장하거나, 셀을 복사해 여기에 붙여넣으세요.
table-archive = 압축 파일입니다. 압축을 풀고 안에 든 파일을 놓으세요.
table-damaged = 통합 문서가 손상되었거나 일부가 없습니다. 스프레드시트에서 열어 다시 저장하세요.
table-no-records = JSON이지만 Ballast 프로젝트가 아니고, 레코드의 배열이나 맵도 없습니다.
table-unknown-sheet = ‘{ $name }’ 시트가 없습니다.
table-too-large-unpacked = 압축을 풀면 한도인 { $megabytes } MB보다 큽니다.
table-too-deep = 중첩이 한도인 { $most }단계보다 깊습니다.

## The preview

destination = 표 종류
destination-roster = 적 목록(스폰)
destination-waves = 웨이브(스폰)
destination-items = 아이템(예산)
destination-enemies = 적 목록(예산)
destination-pool = 어픽스 풀
destination-grades = 장비 등급
destination-prestige = 프레스티지 항목
destination-builds = 빌드
sheet = 시트({ $count }개 중)
records = 목록({ $count }개 중)
encoding = 글자가 깨지면
    .help = 프로그램마다 글자를 저장하는 방식이 다릅니다. 아래 이름이 제대로 보일 때까지 파일의 언어를 골라 보세요.
pivot = 스탯마다 행이 하나인 파일입니다. 스탯을 열로 펼치기
rows-read = { $number }개 행을 읽었습니다.
formulas-read = 수식(ƒ) { $count }개는 저장된 값으로 읽었습니다.
formula-cell = 수식의 저장된 값입니다. 원본에 저장할 때 덮어쓰지 않습니다.
preview-file = 파일 내용
    .hint = 각 열이 어느 항목으로 쓰이는지 확인하세요.
preview-result = 가져온 결과
    .hint = 점선이 있는 값은 가정값입니다.
preview-differences = 달라진 내용
    .hint = 파일에서 바뀐 것은 가져오고, 여기서 고친 나머지는 그대로 둡니다. 양쪽에서 모두 바뀐 셀은 남길 값을 고르세요.
word-stat = 스탯
word-field = 필드(원가 없음)
word-wave = 웨이브
word-heads = 적 수
word-tier = 티어
word-range = 범위
mode-new_project = 새 프로젝트로 시작
mode-replace = 현재 프로젝트의 목록 교체
mode-add = 현재 프로젝트에 추가
mode-merge = ID나 이름이 같은 행에 병합
mode-newer = { $name }의 새 버전
import-interpretation = 시간
times-elapsed = 파일의 시간은 시작 후 경과 시간
times-remaining = 파일의 시간은 남은 시간
waits-for-clear = 앞 웨이브를 모두 처치한 뒤에 다음 웨이브 시작

## What an import does

and-more = { $names } 외 { $number }개
at-cell = { $line }행 { $column }
import-counts = 추가 { $added }, 변경 { $changed }, 삭제 { $removed }.
reimport-counts = 추가된 행 { $added }, 삭제된 행 { $removed }, 바뀐 셀 { $changed }, 충돌 { $conflicts }. 내 수정이 유지되는 행 { $kept }.
import-more-faults = 그 밖에 { $count }개가 더 있습니다.
import-despite-faults = 나머지는 그대로 가져옵니다.
import-placeholders = 목록에 없는 적은 가정값으로 만듭니다: { $names }.
import-left-out = 사용하지 않으며 원본에는 그대로 남는 열: { $names }.
effect-project_replaced = { $names } 프로젝트를 대체합니다. 실행 취소로 복구할 수 있습니다.
    .beside = 새 프로젝트로 열립니다. { $names } 프로젝트는 ‘모든 프로젝트’에 그대로 남습니다.
effect-link_dropped = 이 목록은 더 이상 { $names }에 저장되지 않습니다.
effect-stats_dropped = 다음 스탯과 그 설정이 사라집니다: { $names }.
effect-curve_dropped = { $names } 기준 커브와 배율, 필터가 사라집니다.
effect-stats_unpriced = 원가가 없는 스탯: { $names }. 이어서 ‘데이터에 맞추기’를 실행하세요.
effect-flat_without_base = 표에는 고정 수치로 적혀 있지만 ‘스탯’에서 고정값 기준을 넣기 전까지 %로 계산하는 스탯: { $names }.
effect-axes_lacking = 분류가 없어서 ‘스탯’에서 반영 축을 정하기 전까지 결과에 반영되지 않는 스탯: { $names }.
effect-builds_broken = 사라질 항목을 쓰는 빌드: { $names }.
effect-loadouts_flattened = 장비 구성이 합계 입력으로 바뀌는 빌드: { $names }.
effect-sets_dropped = 다음 등급의 세트 효과가 사라집니다: { $names }.
obstacle-no-rows = 데이터 행이 없습니다. 열 이름이 어느 행에 있는지 확인하세요.
obstacle-nothing-mapped = 열 하나 이상에 용도를 지정하세요.
obstacle-too-many-rows = 이 목록은 최대 { $most }행까지 담을 수 있습니다.
obstacle-faults = 어픽스 시트는 오류가 없어야 가져올 수 있습니다. 오류가 { $count }개 있습니다.

## A newer version

in-old-file = 이전 파일
in-new-file = 새 파일
    .all = 모두 파일 값으로
in-project = Ballast의 값
    .all = 모두 내 값으로
whole-row = 행 전체
row-added = 추가됨
row-removed = 삭제됨
cell-blank = (빈칸)
no-differences = 이전 파일과 달라진 값이 없습니다.

## Saving back

save-back = 원본에 저장
    .help = 바뀔 셀을 먼저 보여 준 뒤, 가져온 표에 수정 내용을 씁니다.
    .title = 원본 파일에 저장
linked-files = 가져온 파일
link-lost = 이 브라우저에는 { $name } 파일이 없습니다. 병합으로 다시 가져오면 연결되며, 값은 파일의 것으로 바뀝니다.
link-stale = 이 목록은 더 이상 이 파일과 연결되어 있지 않습니다. 파일을 다시 가져오세요.
link-not-kept = 브라우저에 { $name } 파일을 보관하지 못했습니다. 페이지를 닫거나 새로 고치기 전에 원본에 저장하세요.
save-comparing = 비교 중…
save-lead = 아래 내용만 바뀌고, 파일의 나머지는 그대로입니다.
save-unchanged = 파일에서 바뀌는 내용이 없습니다.
save-changes = 바뀌는 셀
save-left-alone = 그대로 두는 수식
in-file-now = 파일의 값
save-formulas = 아래 셀은 수식이라 덮어쓰지 않습니다. 스프레드시트에서 직접 고치세요.
save-added = 추가되는 행: { $names }.
save-removed = 삭제되는 행: { $names }.
save-new-columns = 추가되는 열: { $names }.
save-adrift = 여기서 이름을 바꾸거나 지웠지만 파일에서는 이름이 그대로인 열: { $names }.
save-reordered = 행 순서를 바꿨지만 파일의 순서는 그대로입니다.
save-unlinked = 이 파일에서 온 것이 아니라서 쓰지 않는 행이 { $count }개 있습니다.
save-no-column = 파일에 { $field } 열이 없어 저장되지 않습니다: { $names }.
save-adds-columns = 없는 열을 파일에 추가
save-as-utf8 = 모든 문자를 담을 수 있는 유니코드(UTF-8)로 저장
a-new-row = 새 행
save-unencodable = { $row } { $column }: 이 파일의 인코딩으로는 ‘{ $character }’ 문자를 저장할 수 없습니다.
save-clash = { $row }: 한 이름 아래에 값과 중첩된 값을 함께 둘 수 없습니다.
save-bad-key = { $row }: 키 ‘{ $key }’ 값이 비어 있거나 다른 레코드와 겹칩니다.
save-in-place = 파일에 저장
    .pick = 파일을 골라 저장…
    .help = 읽은 뒤로 파일이 바뀌지 않았는지 확인하고 덮어씁니다.
save-copy = 범위에 붙여넣도록 복사
save-copied = 복사했습니다. 스프레드시트의 원래 범위에 붙여넣으세요.
save-downloaded = { $name } 파일을 내려받았습니다. 원본 파일과 바꿔 주세요.
save-written = { $name } 파일에 저장했습니다.
see-differences = 달라진 내용 보기
disk-declined = { $name } 파일을 고르지 않았거나 쓰기를 허용하지 않았습니다. 대신 내려받을 수 있습니다.
disk-gone = { $name } 파일이 옮겨졌거나 삭제되었습니다. 다시 저장해서 파일을 고르거나 내려받으세요.
disk-locked = { $name } 파일이 잠겨 있습니다. 엑셀에서 열려 있거나 읽기 전용일 수 있습니다. 닫고 다시 시도하거나 내려받으세요.
disk-changed = 읽은 뒤로 디스크의 { $name } 파일이 바뀌어서 아무것도 쓰지 않았습니다.
obstacle-reshaped = 파일 구조가 많이 달라져서 비교할 수 없습니다. 목록 교체로 가져오세요.

## The players of a project that starts from a table

starter-novice = 초보자
starter-average = 중급자
starter-expert = 숙련자
