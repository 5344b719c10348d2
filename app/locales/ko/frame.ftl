## Top bar and rail

pages = 페이지
untitled = 제목 없음
open-project = 프로젝트 파일 열기…
save-project = 파일로 저장
new-project = 빈 프로젝트 만들기
undo = 실행 취소
undo-help = 마지막 변경을 되돌립니다 (Ctrl+Z).
redo = 다시 실행
redo-help = 되돌린 변경을 다시 적용합니다 (Ctrl+Shift+Z).
undone = 실행 취소: { $place }
redone = 다시 실행: { $place }
whole-project = 프로젝트 전체
import = 가져오기
import-help = 표, 데이터 파일, 커브를 가져옵니다. 페이지 아무 곳에나 끌어다 놓거나 붙여넣어도 됩니다.
other-language = English
use-light = 밝은 테마로 바꾸기
use-dark = 어두운 테마로 바꾸기
finding-count = 진단 { $count }건

## Saving and opening

save-untouched = 샘플
    .help = 처음 수정하는 순간부터 이 브라우저에 자동 저장됩니다.
save-saving = 저장 중…
    .help = 이 브라우저에 저장하고 있습니다.
save-saved = 저장됨
    .help = 이 브라우저에 저장했습니다. 공유하거나 보관하려면 프로젝트 메뉴에서 파일로 저장하세요.
save-failed = 저장 안 됨
    .help = 브라우저 저장 공간이 막혀 있거나 가득 찼습니다. 프로젝트 메뉴에서 파일로 저장하세요.
unfiled = 파일 저장 전
    .help = 브라우저가 사이트의 저장 내용을 지울 수 있습니다. Safari는 일주일 동안 방문하지 않으면 지웁니다. 누르면 프로젝트를 파일로 저장합니다.
uncopied = 직접 복사하기
    .help = 브라우저가 이 페이지의 클립보드 사용을 막았습니다. Ctrl+C로 복사하거나 파일로 내려받으세요.
open-failed = { $name } 파일을 열지 못했습니다. 현재 프로젝트는 그대로입니다. { $cause }
open-syntax = { $line }행 { $column }열에서 JSON 문법이 깨졌습니다.
open-cut-short = 파일이 { $line }행에서 중간에 끊겼습니다.
open-not-a-project = ‘format’ 번호가 없어 Ballast 프로젝트 파일이 아닙니다. 표는 CSV나 TSV로 가져오세요.
open-newer = 파일의 ‘format’은 { $found }인데 이 버전은 { $known }까지만 읽습니다. 더 새로운 Ballast에서 여세요.
file-too-large = 파일이 한도인 { $megabytes }MB보다 큽니다.
file-unreadable = 브라우저가 읽을 수 없습니다. 폴더이거나 다른 프로그램이 사용 중일 수 있습니다.
no-tables = 표, 데이터 파일, 에셋, 리소스가 들어 있지 않습니다.
too-many-files = 표가 든 파일이 { $most }개를 넘습니다. 게임 데이터가 있는 폴더만 놓으세요.
files-too-large = 파일 크기의 합이 { $megabytes } MB를 넘습니다. 게임 데이터가 있는 폴더만 놓으세요.
saved-file = { $name } 파일로 저장했습니다.
exported = { $name } 파일을 내보냈습니다.
exported-errors = 오류가 { $count }건 있습니다. 진단을 확인하세요. 오류가 있는 그대로 내보냅니다.
exported-assumed = 가정값이 아직 { $count }개 들어 있습니다. 표에서 점선으로 표시됩니다.
workers-broken = 백그라운드 작업이 실패했습니다. 페이지를 새로 고침하세요.

## Common words

close = 닫기
dismiss = 알림 닫기
cancel = 취소
yes = 예
no = 아니요
none = 없음
error = 오류
time = 시간
time-left = 남은 시간
duplicate = 복제
remove = 삭제
move-up = 위로 옮기기
move-down = 아래로 옮기기
copy-of = { $name } 사본
inspector = 인스펙터
deselect = 선택 해제
not-applicable = 해당 없음
not-applicable-help = 이 설계에는 해당하지 않는 수치입니다.
unit-seconds = 초
unit-per-second = /초

## Fields

assumed = 가정
assumed-help = 파일에 없어서 기본값을 넣었습니다. 직접 입력하거나, 여기를 눌러 이 값으로 확정하세요.
assumed-cell = 가정값: 파일에 없어서 기본값을 넣었습니다.
missing-option = { $name } (없음)
use-curve = { $name } 사용
typed-empty = 값이 필요합니다. Esc를 누르면 원래 값으로 돌아갑니다.
typed-not-a-number = ‘{ $text }’: 숫자가 아닙니다.
typed-not-a-time = ‘{ $text }’: 시간이 아닙니다. 9:30처럼 쓰거나 초 단위로 입력하세요.
typed-not-a-flag = ‘{ $text }’: ‘예’ 또는 ‘아니요’로 입력하세요.
typed-not-whole = { $min }부터 { $max }까지의 정수를 입력하세요.
typed-not-seconds = 0보다 큰 시간(초)을 입력하세요.
typed-not-an-adjustment = 커브를 배율 조정하려면 *1.1이나 /2, 이동하려면 +=5나 -=5처럼 입력하세요.
typed-nothing-to-adjust = 바꿀 값이 없습니다. 숫자를 입력하세요.

## Curves

curve-key = { $name } 키 { $number }
curve-key-help = 드래그하거나 방향키로 옮깁니다. Enter는 값 입력, Delete는 삭제, 대괄호 키는 이웃 키 선택입니다. 차트를 더블클릭하면 키가 추가됩니다.
key-position = { $number } / { $count }
key-count = 키 { $count }개
previous-key = 이전 키
next-key = 다음 키
add-key = 키 추가
scale-curve = 전체 곱하기·더하기
scale-curve-help = *1.1은 모든 키를 10% 올리고, +=5는 모든 키에 5를 더합니다.

## Grid

filter = 필터
grid-hint = 범위를 골라 값이나 *1.1을 입력하세요
grid-help = 드래그나 Shift로 범위를 고른 뒤 값, *1.1, +=5를 입력하면 한꺼번에 바뀝니다. Ctrl+C와 Ctrl+V로 스프레드시트와 주고받고, Ctrl+D로 아래로 채웁니다.
grid-empty = 아직 행이 없습니다. 추가하거나 스프레드시트에서 붙여넣으세요.
grid-no-match = 필터에 맞는 행이 없습니다.
paste-too-wide = 붙여넣은 범위는 { $count }열인데 여기서부터는 { $room }열만 들어갑니다.

unchecked = 미검사
grid-derived = 다른 열에서 계산되는 열이라 직접 입력할 수 없습니다.
paste-too-long = 붙여넣은 범위는 { $count }행인데 여기서부터는 { $room }행만 들어갑니다.
copy-markdown = 마크다운으로 복사

typed-not-a-span = ‘{ $text }’ 값은 범위가 아닙니다. 10-15처럼 쓰거나 숫자 하나를 입력하세요.
typed-span-reversed = ‘{ $text }’ 범위는 시작이 끝보다 큽니다. 의도한 값: { $likely }?
typed-span-date = ‘{ $text }’ 값은 스프레드시트가 날짜로 바꾼 범위입니다. 원래 값으로 보이는 것: { $likely }
